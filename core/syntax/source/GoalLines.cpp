#include "syntax/source/GoalLines.h"

#include "syntax/tree/SyntaxTree.h"

#include <algorithm>
#include <cctype>
#include <deque>

namespace palanca {
namespace {

constexpr std::size_t mostGameValues = 200;
constexpr int deepestGameValue = 2;

bool isWordOf(std::string_view word, std::string_view words) {
    return among({.text = word}, words);
}

std::vector<std::string> valuesOfEnum(const SyntaxTree& tree, std::string_view type) {
    std::vector<std::string> names;
    for (const Symbol& symbol : tree.symbols()) {
        if (type.empty() || symbol.kind != Symbol::Kind::EnumValue || symbol.type.name != type)
            continue;
        const Node* outer = tree.around(symbol.name, Node::Kind::Type);
        names.push_back((outer ? std::string(tree.nameOf(*outer)) + "::" : "") + std::string(type) +
                        "::" + std::string(tree[symbol.name].text));
    }
    return names;
}

/// False if it is something with members of its own.
bool addPlainValue(std::vector<GameValue>& values, const SyntaxTree& tree, const std::string& path,
                   std::string_view type) {
    if (type == "bool")
        values.push_back({path, GameValue::Kind::Truth});
    else if (isWordOf(type, "int float double long short unsigned size_t"))
        values.push_back({path});
    else if (isWordOf(type, "List vector"))
        values.push_back({path + ".size()"});
    else if (isWordOf(type, "Vec Box"))
        values.insert(values.end(), {{path + ".x"}, {path + ".y"}});
    else if (std::vector<std::string> choices = valuesOfEnum(tree, type); !choices.empty())
        values.push_back({path, GameValue::Kind::Choice, std::move(choices)});
    else
        return false;
    return true;
}

/// "isGameOver" and "IS_GAME_OVER" both give is, game and over.
std::vector<std::string> wordsOfName(std::string_view name) {
    std::vector<std::string> words(1);
    for (std::size_t i = 0; i < name.size(); i++) {
        const auto letter = static_cast<unsigned char>(name[i]);
        const bool isHump = i > 0 && std::isupper(letter) != 0 &&
                            std::islower(static_cast<unsigned char>(name[i - 1])) != 0;
        if (letter == '_' || isHump) words.emplace_back();
        if (letter != '_') words.back() += char(std::tolower(letter));
    }
    std::erase(words, "");
    return words;
}

/// Each word of it must be one of those, or add nothing: "bossDead" and "boss.dead" are no loss.
bool suggests(std::string path, std::string_view meant) {
    constexpr std::string_view neutral =
        "is has you game player hero stats total my num count left current level es esta ha "
        "juego partida jugador heroe de del mis el";
    std::ranges::replace(path, '.', '_');
    std::vector<std::string> words = wordsOfName(path);
    std::erase_if(words, [&](const std::string& word) { return isWordOf(word, neutral); });
    return !words.empty() && std::ranges::all_of(words, [&](const std::string& word) {
        return isWordOf(word, meant);
    });
}

std::optional<GoalTest> guessEnding(const std::vector<GameValue>& values, std::string_view meant) {
    for (const GameValue& value : values) {
        if (value.kind == GameValue::Kind::Truth && suggests(value.path, meant))
            return GoalTest{value.path, GoalTest::Relation::IsTrue};
        for (const std::string& choice : value.choices)
            if (value.path.find('.') == std::string::npos &&
                suggests(choice.substr(choice.rfind(':') + 1), meant))
                return GoalTest{value.path, GoalTest::Relation::Is, choice};
    }
    return std::nullopt;
}

std::string spellTest(const GoalTest& test, const std::string& game) {
    const std::string value = game + '.' + test.path;
    switch (test.relation) {
    case GoalTest::Relation::AtLeast: return value + " >= " + test.operand;
    case GoalTest::Relation::AtMost: return value + " <= " + test.operand;
    case GoalTest::Relation::Is: return value + " == " + test.operand;
    case GoalTest::Relation::IsFalse: return '!' + value;
    case GoalTest::Relation::IsTrue: break;
    }
    return game + '.' + test.path;
}

/// A win comes last, since many games end both ways by one flag.
std::string spellGoal(const GoalAnswers& answers, const std::string& game, const std::string& show,
                      bool hasScene) {
    std::string lines;
    const auto add = [&lines](const std::string& statement) {
        lines += "    " + statement + ";\n";
    };
    if (!answers.score.empty()) add(show + ".score(" + game + '.' + answers.score + ')');
    if (!hasScene && (answers.win || answers.loss)) add(show + ".scene(\"play\")");
    if (answers.loss)
        add("if (" + spellTest(*answers.loss, game) + ") " + show + ".scene(\"lost\")");
    if (answers.win) add("if (" + spellTest(*answers.win, game) + ") " + show + ".scene(\"won\")");
    return lines;
}

} // namespace

std::vector<GameValue> findGameValues(std::string_view source) {
    struct Owner {
        std::string_view type;
        std::string path;
        int depth;
    };
    const SyntaxTree tree(source);
    std::vector<GameValue> values;
    std::deque<Owner> owners{{"Game", "", 0}};
    for (; !owners.empty() && values.size() < mostGameValues; owners.pop_front()) {
        const Owner& owner = owners.front();
        for (const Symbol* member : tree.membersOf(owner.type)) {
            const SimpleType& type = member->type;
            if (member->kind != Symbol::Kind::Variable || member->isPrivate || type.isPointer ||
                type.isArray || type.isConst)
                continue;
            const std::string path = owner.path + std::string(tree[member->name].text);
            if (!addPlainValue(values, tree, path, type.name) && owner.depth < deepestGameValue)
                owners.push_back({type.name, path + '.', owner.depth + 1});
        }
    }
    return values;
}

GoalAnswers guessGoal(const std::vector<GameValue>& values) {
    GoalAnswers guess{
        .win = guessEnding(values, "won win wins victory gano gana ganado ganaste victoria"),
        .loss = guessEnding(values, "lost lose over gameover dead crashed perdio perdido perdiste "
                                    "muerto derrota fin terminado")};
    for (const GameValue& value : values) {
        const bool isCount = value.kind == GameValue::Kind::Number;
        if (isCount && guess.score.empty() &&
            suggests(value.path, "score points puntos puntaje puntuacion"))
            guess.score = value.path;
        if (isCount && !guess.loss && suggests(value.path, "lives health hp vida vidas salud"))
            guess.loss = {value.path, GoalTest::Relation::AtMost, "0"};
        if (value.kind == GameValue::Kind::Truth && !guess.loss &&
            suggests(value.path, "alive vivo"))
            guess.loss = {value.path, GoalTest::Relation::IsFalse};
    }
    return guess;
}

std::string withGoalLines(std::string_view source, const GoalAnswers& answers) {
    std::string text(source);
    if (answers.score.empty() && !answers.win && !answers.loss) return text;
    const SyntaxTree tree(source);
    const auto found = std::ranges::find_if(tree.declarations(), [&tree](const Node* node) {
        return node->kind == Node::Kind::Function && tree.nameOf(*node) == "inspect";
    });
    if (found == tree.declarations().end())
        return text + (text.ends_with('\n') ? "\n" : "\n\n") +
               "void inspect(const Game& game, Inspector& show) {\n" +
               spellGoal(answers, "game", "show", false) + "}\n";

    const Node& inspect = **found;
    const Index ofGame = tree.find(inspect.header + 1, ",") - 1;
    const Index ofShow = tree.partner(inspect.header) - 1;
    const auto nameOf = [&tree](Index last, const char* usual) {
        return tree[last] == "&" || tree[last] == "Game" ? usual : std::string(tree[last].text);
    };
    const bool hasScene = std::ranges::count(tree.tokensOf(inspect), "scene", &Token::text) > 0;
    const std::size_t end = text.find_last_not_of(" \t", tree[inspect.last].offset - 1) + 1;
    text.replace(end, tree[inspect.last].offset - end,
                 (text[end - 1] == '\n' ? "" : "\n") +
                     spellGoal(answers, nameOf(ofGame, "game"), nameOf(ofShow, "show"), hasScene));
    if (tree[ofShow] == "&") text.insert(tree[ofShow].end(), " show");
    if (tree[ofGame] == "&" || tree[ofGame] == "Game") text.insert(tree[ofGame].end(), " game");
    return text;
}

} // namespace palanca
