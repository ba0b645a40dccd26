#include "content/starter/Outline.h"

#include "content/starter/Rewriting.h"

namespace palanca {
namespace {

using Place = Recipe::Place;

bool hasWord(TokenSpan tokens, std::string_view spelling) {
    return std::ranges::count(tokens, spelling, &Token::text) > 0;
}

QString spellingOf(TokenSpan tokens) {
    QString spelling;
    for (const Token& token : tokens) spelling += QString::fromUtf8(token.text);
    return spelling;
}

std::string indentedOnce(const std::string& code) {
    std::string indented;
    for (const char letter : code) {
        if (letter != '\n' && (indented.empty() || indented.back() == '\n')) indented += "    ";
        indented += letter;
    }
    return indented;
}

} // namespace

Outline::Outline(std::string source) : m_source(std::move(source)), m_tree(m_source) {}

const DeclaredNames& Outline::things() const {
    if (!m_things.empty()) return m_things;
    const auto nameOf = [this](const Symbol& symbol) {
        return QString::fromUtf8(m_tree[symbol.name].text);
    };
    for (const Symbol& symbol : m_tree.symbols()) {
        if (symbol.scope == none) addThing(nameOf(symbol), symbol);
        if (symbol.owner != "Game") continue;
        addThing("game." + nameOf(symbol), symbol);
        if (symbol.type.isArray || symbol.type.isPointer) continue;
        for (const Symbol* inner : m_tree.membersOf(symbol.type.name))
            if (inner->kind == Symbol::Kind::Variable)
                addThing("game." + nameOf(symbol) + '.' + nameOf(*inner), *inner);
    }
    return m_things;
}

void Outline::addThing(const QString& name, const Symbol& symbol) const {
    QStringList shape{QString::number(int(symbol.kind)), symbol.owner.empty() ? "free" : "member",
                      QString::fromUtf8(symbol.type.name), QString::fromUtf8(symbol.type.item)};
    if (symbol.type.isConst) shape << "const";
    if (symbol.type.isArray || symbol.type.isPointer) shape << "many";
    if (symbol.kind == Symbol::Kind::Function)
        for (const Symbol& parameter : m_tree.symbols())
            if (parameter.kind == Symbol::Kind::Parameter && parameter.scope == symbol.name + 1)
                shape << QString::fromUtf8(parameter.type.name);
    m_things[name] = {m_tree[symbol.name].line, shape.join(' '), symbol.kind == Symbol::Kind::Type};
}

int Outline::lineOf(const QString& name) const {
    const auto thing = things().find(name);
    return thing == things().end() ? 0 : thing->second.line;
}

QString Outline::firstFunction() const {
    const auto first = std::ranges::find(m_tree.declarations(), Node::Kind::Function, &Node::kind);
    return first == m_tree.declarations().end() ? "" : QString::fromUtf8(m_tree.nameOf(**first));
}

QStringList Outline::variablesNamed(const QString& name) const {
    QStringList texts;
    for (const Node* node : m_tree.declarations())
        if (node->kind == Node::Kind::Variable && m_tree.nameOf(*node) == name.toStdString())
            texts << QString::fromUtf8(m_tree.text(node->first, node->last));
    return texts;
}

QString Outline::thingAfter(const QString& code) const {
    const std::string text = code.toStdString();
    const LinkedTokens pattern(text);
    const auto fits = [](const Token& written, const Token& wanted) {
        return written == wanted.text || (wanted == R"("")" && written.kind == wanted.kind);
    };
    for (Index start = pattern.size(); start < m_tree.size(); start++) {
        const TokenSpan lead = m_tree.tokens().subspan(start - pattern.size(), pattern.size());
        if (!std::ranges::equal(lead, pattern.tokens(), fits)) continue;
        const bool isInGame = m_tree.typeEndingAt(start) == "Game";
        QString name = isInGame ? "game" : QString::fromUtf8(m_tree[start].text);
        for (Index dot = start + 1; m_tree[dot] == "."; dot += 2)
            name += '.' + QString::fromUtf8(m_tree[dot + 1].text);
        if (things().contains(name)) return name;
    }
    return {};
}

bool Outline::isBalanced() const {
    const auto count = [this](std::string_view bracket) {
        return std::ranges::count(m_tree.tokens(), bracket, &Token::text);
    };
    return count("{") == count("}") && count("(") == count(")");
}

std::string_view Outline::headOf(Place place) {
    if (place <= Place::Game) return "struct Game";
    if (place <= Place::Update) return "void update(Game& game, const Input& input)";
    if (place <= Place::Screen) return "void draw(const Game& game, Canvas& canvas)";
    return "void inspect(const Game& game, Inspector& show)";
}

const Node* Outline::find(Node::Kind kind, std::string_view name) const {
    for (const Node* declaration : m_tree.declarations())
        if (declaration->kind == kind && m_tree.nameOf(*declaration) == name &&
            declaration->body != none)
            return declaration;
    return nullptr;
}

std::optional<std::string> Outline::with(Place place, const QString& code) const {
    const std::vector<Token> head = tokenize(headOf(place));
    const Node* owner =
        find(place <= Place::Game ? Node::Kind::Type : Node::Kind::Function, head[1].text);
    if (!owner) return std::nullopt;

    const bool standsAlone = place == Place::Top || place == Place::Functions;
    std::string lines = code.toStdString();
    if (place > Place::Functions) {
        const NewNames parameters = rewriting::parametersOf(m_tree, *owner);
        for (const char* name : {"game", "input", "canvas", "show"})
            if (hasWord(tokenize(lines), name) && !parameters.contains(name)) return std::nullopt;
        lines = rewriting::renamed(code, parameters).toStdString();
    }
    const std::size_t offset = offsetFor(place, *owner);
    const bool midLine = offset > 0 && m_source[offset - 1] != '\n';
    return std::string(m_source).insert(
        offset, (midLine ? "\n" : "") + (standsAlone ? lines + '\n' : indentedOnce(lines)));
}

std::size_t Outline::offsetFor(Place place, const Node& owner) const {
    const Node& body = rewriting::bodyOf(owner);
    const Index end = m_tree.partner(owner.body) == none ? owner.last : m_tree.partner(owner.body);
    switch (place) {
    case Place::Top: return rewriting::above(m_tree, owner, true);
    case Place::Functions: return rewriting::above(m_tree, owner, false);
    case Place::Backdrop:
        for (const Node& statement : body.children)
            if (m_tree[statement.first + 2] == "clear")
                return rewriting::after(m_source, m_tree[statement.last]);
        [[fallthrough]];
    case Place::First: return rewriting::after(m_source, m_tree[owner.body]);
    case Place::World: return endOfTheWorld(body);
    default: return rewriting::before(m_source, m_tree[end]);
    }
}

/// Text, written there or by a function that is called there, belongs over the world. So does all
/// that comes once the camera is put back.
std::size_t Outline::endOfTheWorld(const Node& body) const {
    const auto writes = [this](const Token& word) {
        const Node* called = find(Node::Kind::Function, word.text);
        return word == "text" || (called && hasWord(m_tree.tokensOf(*called), "text"));
    };
    for (const Node& statement : body.children) {
        const TokenSpan tokens = m_tree.tokensOf(statement);
        if (std::ranges::any_of(tokens, writes) || spellingOf(tokens).endsWith(".camera({0,0});"))
            return rewriting::before(m_source, m_tree[statement.first]);
    }
    return rewriting::before(m_source, m_tree[body.last]);
}

} // namespace palanca
