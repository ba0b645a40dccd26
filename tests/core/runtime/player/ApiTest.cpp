// The game API, as a game sees it: through the real compiler and player.

#include "support/GameRun.h"
#include "support/Test.h"
#include "support/TinyGame.h"

using namespace palanca;
using namespace palanca::test;

namespace {

/// Runs statements inside a game, and gives each `expect(…)` of theirs that was false.
QString brokenClaims(const std::string& statements, const std::string& top = "") {
    const GameRun run(
        TinyGame{.top = "#define expect(...) show.number(#__VA_ARGS__, bool(__VA_ARGS__))\n" + top,
                 .inspect = statements}
            .source());
    if (run.report().numbers.empty()) return "nothing was claimed";
    QStringList broken;
    for (const Report::Number& claim : run.report().numbers)
        if (claim.value == 0) broken << QString::fromStdString(claim.name);
    return broken.join("; ");
}

QStringList textsOf(const std::string& draw, Language language) {
    return GameRun(TinyGame{.top = "#include <string>\n#define put(t) canvas.text(t, {}, 9, WHITE)",
                            .draw = draw}
                       .source(),
                   {}, 1, {language})
        .texts();
}

/// Reports a button as three digits: held, pressed, released.
GameRun buttonWatcher() {
    return GameRun(TinyGame{
        .top = "int digits(Button b) { return 100 * b.held + 10 * b.pressed + b.released; }",
        .fields = "Input seen;",
        .update = "game.seen = input;",
        .inspect = R"(const Input& in = game.seen;
            show.number("left", digits(in.left));   show.number("a", digits(in.key(KEY_A)));
            show.number("space", digits(in.space)); show.number("any", digits(in.anyOf(SPACE, UP)));
            show.number("moved", in.mouseMoved);
            show.box("arrows", {in.arrows().x, in.arrows().y});
            show.box("mouse", {in.mouse.x, in.mouse.y});)"}
                       .source());
}

} // namespace

class ApiTest : public QObject {
    Q_OBJECT

private slots:
    void trigonometryAgreesWithTheStandardLibrary() {
        QCOMPARE(brokenClaims(R"(
            double sines = 0, cosines = 0, angles = 0, lengths = 0;
            for (float degrees = -1000; degrees < 1000; degrees += 0.37F) {
                const double x = std::cos(degrees * M_PI / 180), y = std::sin(degrees * M_PI / 180);
                const Vec v = Vec{float(x), float(y)} * 7;
                sines = max(sines, std::abs(sine(degrees) - y));
                cosines = max(cosines, std::abs(cosine(degrees) - x));
                angles = max(angles, std::abs(v.angle() - std::atan2(y, x) * 180 / M_PI));
                lengths = max(lengths, std::abs(v.length() - std::hypot(v.x, v.y)));
            }
            expect(sines < 1e-7); expect(cosines < 1e-7); expect(angles < 2e-5); expect(lengths < 1e-6);
            expect(direction(90) == Vec{0, 1}); expect(direction(-180) == Vec{-1, 0});
            expect(Vec{}.angle() == 0); expect(squareRoot(2) == std::sqrt(2.0F));)",
                              "#include <cmath>"),
                 "");
    }

    void aTextJoinsComparesAndCountsItsLetters() {
        const std::string claims = R"(
            Text name = "Año"; name += ' '; name += 2.5; Text cat = say("cat", "gato");
            expect(name == "Año 2.5"); expect(name == "Año 2,5"); expect(name != "Año");
            expect("¡" + name + 1 + '!' == "¡Año 2.51!"); expect(name + name.length() == "Año 2.57");
            expect(name[1] == "ñ"); expect(name[0] == 'A'); expect(Text("an\u0303o").length() == 3);
            expect(cat == "gato"); expect("cat" == cat); expect(cat.length() == 4);
            expect(cat.part(1, 9) == "ato"); expect(cat.part(-1, 2) == "c"); expect(cat.part(9, 1).empty());
            expect(Text("ñandú×ÿ").upper() == "ÑANDÚ×ÿ"); expect(Text("ÁRBOL÷").lower() == "árbol÷");
            expect(Text("  LEÓN  marino ").matches("leon marino")); expect(!name.matches("ano 2.5"));
            expect(Text("an\u0303o").matches("AÑO")); expect(name.contains("ño")); expect(!name.contains(""));
            expect(Text(" -1,5").number() == -1.5F); expect(Text("x").number() == 0);
            expect(Text(sizeof(int)) == "4"); expect(Text("👩‍🚀👍🏽").length() == 2);
            Text cut = "sí"; cut.removeLast(); expect(cut == "s");
            cut.removeLast(); cut.removeLast(); expect(cut.empty());
            for (int i = 0; i < 600; i++) cut += "€";
            expect(cut.length() == 333); cut += cut; expect(cut[332] == "€");)";
        QCOMPARE(brokenClaims(claims), "");
    }

    void sayTakesTextsAndNeverFillsTheirBraces() {
        const std::string draw = R"(Text odd = "{}"; std::string ana = "Ana";
            put(say("{} {} {}", "{}; {}; {}", odd, say("one", "uno"), 1.5));
            put(say("{}{}{}{}{}{}", odd, ana, "!", 'x', 5, true));)";
        QCOMPARE(textsOf(draw, Language::English), (QStringList{"{} one 1.5", "{}Ana!x51"}));
        QCOMPARE(textsOf(draw, Language::Spanish), (QStringList{"{}; uno; 1,5", "{}Ana!x51"}));
    }

    void aListTakesBracesAndAMapChanges() {
        const std::string claims = R"(
            List<Vec, 3> spots = {{1, 2}, {3, 4}}; List<Text, 4> words = {"a", "b"}; List<int> one = {7};
            expect(spots.size() == 2); expect(spots.contains({3, 4})); expect(!spots.contains({}));
            expect(words.contains("b")); expect(one.size() == 1); expect(PRIMES[2] == 5);
            Grid map = MAP; map.set(2, 1, 'o'); map.set(3, 0, 'o'); map.set(0, -1, 'o');
            Grid copy = map; copy.set(2, 1, '#'); Grid none;
            expect(map.at(2, 1) == 'o'); expect(map.at(1, 1, '?') == ' '); expect(MAP.count('o') == 0);
            expect(map.count('o') == 1); expect(map.find('o') == Vec{2, 1}); expect(copy.find('o').x == -1);
            expect(none.width() == 0); expect(!none.touches({0, 0, 9, 9}, 10, '#'));
            expect(map.touches({15, 15, 6, 1}, 10, 'o')); expect(!map.touches({15, 15, 5, 1}, 10, 'o'));
            expect(map.touches({-1e9, -1e9, 2e9, 2e9}, 10, 'o')); expect(!map.touches({-9, 0, 9, 9}, 10, '#'));
            map = MAP; expect(map.count('o') == 0);)";
        const std::string top =
            R"(const Grid MAP = {"#..", "#"}; const List<int> PRIMES = {2, 3, 5};)";
        QCOMPARE(brokenClaims(claims, top), "");
    }

    void twoPlayersHaveKeysOfTheirOwn() {
        GameRun run(TinyGame{.fields = "Input seen;", .update = "game.seen = input;", .inspect = R"(
            const Input& in = game.seen;
            show.scene((Text("") + in.player(1).up.held + in.player(1).action.held + ' ' +
                        in.player(2).up.held + in.player(2).action.held + ' ' + in.up.held +
                        in.space.held + in.enter.held + in.key(KEY_W).held).english);)"}
                        .source());
        const std::map<GameKey, QString> expected{
            {letterKey('w'), "10 00 1001"},  {GameKey::Pad1Up, "10 00 1000"},
            {GameKey::Space, "01 00 0100"},  {GameKey::Up, "00 10 1000"},
            {GameKey::Pad2Up, "00 10 1000"}, {GameKey::Pad2Action, "00 01 0100"},
            {GameKey::Enter, "00 01 0010"},  {GameKey::PadStart, "00 00 0010"}};
        for (const auto& [key, seen] : expected) {
            run.tap(key);
            run.advance();
            QCOMPARE(run.scene(), seen);
        }
    }

    void arithmeticHandlesItsEdges() {
        QCOMPARE(brokenClaims(R"(
            expect(min(2, 1.5) == 1.5); expect(max(2.5F, 2) == 2.5); expect(clamp(7, 0.5, 3) == 3);
            expect(clamp(-7, 0.5, 3) == 0.5); expect(absolute(-2.5) == 2.5); expect(sign(-0.1) == -1);
            expect(sign(0) == 0); expect(roundDown(2.7) == 2); expect(roundDown(-0.2) == -1);
            expect(roundDown(1e30) == 2147483647); expect(wrap(-1, 10) == 9); expect(wrap(10, 10) == 0);
            expect(wrap(-1e-9, 10) < 10); expect(wrap(3, 0) == 0); expect(mix(10, 20, 0.25) == 12.5);
            expect(approach(0, 5, 2) == 2); expect(approach(6, 5, 2) == 5); expect(squareRoot(-4) == 0);
            expect(turnBetween(350, 10) == 20); expect(turnBetween(10, 350) == -20);
            expect(mix(BLACK, WHITE, 0.5).red == 128); expect(WHITE.faded(9).alpha == 255);)"),
                 "");
    }

    void vectorsAndBoxes() {
        QCOMPARE(brokenClaims(R"(
            const Box box = {10, 20, 30, 40};
            expect(distance({1, 1}, {4, 5}) == 5); expect(Vec{0, -3}.unit() == Vec{0, -1});
            expect(Vec{}.unit() == Vec{}); expect(2 * Vec{1, 2} - Vec{1, 1} == Vec{1, 3});
            expect(box.center() == Vec{25, 40}); expect(box.grown(-5).right() == 35);
            expect(box.contains({10, 20})); expect(!box.contains({40, 20}));
            expect(box.overlaps(box.moved({29, -39}))); expect(!box.overlaps(box.moved({30, 0})));
            expect(boxAround({5, 5}, 4, 2).top() == 4);)"),
                 "");
    }

    void aListDoesWhatAVectorDoes() {
        QCOMPARE(
            brokenClaims(R"(
            List<int, 12> list;
            std::vector<int> model;
            bool same = true, filled = false;
            for (int step = 0; step < 5000; step++) {
                const int action = randomInt(0, 30), item = randomInt(0, 99);
                const int place = randomInt(0, list.size());
                if (action < 8 && !list.full()) list.add(item), model.push_back(item);
                if (action >= 8 && action < 18 && !list.full())
                    list.insert(place, item), model.insert(model.begin() + place, item);
                if (action >= 18 && action < 26 && place < list.size())
                    list.removeAt(place), model.erase(model.begin() + place);
                if (action == 26) list.removeIf(odd), std::erase_if(model, odd);
                if (action == 27) list.sortBy(tens), std::ranges::stable_sort(model, {}, tens);
                if (action == 28 && item < 9) list.clear(), model.clear();
                same = same && std::ranges::equal(list, model) && list.empty() == model.empty() &&
                       (list.empty() || list.last() == model.back());
                filled = filled || list.size() == 12;
            }
            expect(same); expect(filled);)",
                         "#include <algorithm>\n#include <vector>\n"
                         "bool odd(int n) { return n % 2; } int tens(int n) { return n / 10; }"),
            "");
    }

    void aGridHasRaggedRowsAndAnOutside() {
        QCOMPARE(brokenClaims(R"(
            const Grid map = {"ab", "cde", ""};
            expect(map.width() == 3); expect(map.height() == 3); expect(map.at(2, 1) == 'e');
            expect(map.at(2, 0) == ' '); expect(map.at(-1, 0, '#') == '#');
            expect(map.at(0, 3, '#') == '#');)"),
                 "");
    }

    void theApiLivesBesideUsingNamespaceStd() {
        QCOMPARE(brokenClaims("expect(min(1, 2) + max(1, 2.5) + clamp(5, 0, 3) == 6.5);"
                              "expect(distance(Vec{}, Vec{3, 4}) == 5);",
                              "#include <algorithm>\n#include <cmath>\nusing namespace std;"),
                 "");
    }

    /// Saved recordings depend on it. These are SplitMix64's published outputs for this seed.
    void luckNeverChanges() {
        const GameRun run(TinyGame{.fields = "int a = randomInt(0, 999999);\n"
                                             "float b = randomBetween(0, 1);\n"
                                             "int c = randomInt(9, -10);",
                                   .inspect = R"(show.number("a", game.a); show.number("b", game.b);
                                       show.number("c", game.c); show.number("n", noise(1234567));)"}
                              .source(),
                          {}, 1234567);
        QCOMPARE(run.number("a"), 6457827717110365317ULL % 1000000);
        QCOMPARE(run.number("b"), double(3203168211198807973ULL >> 40) / (1 << 24));
        QCOMPARE(run.number("c"), int(9817491932198370423ULL % 20) - 10);
        QCOMPARE(run.number("n"), double(6457827717110365317ULL >> 40) / (1 << 24));
    }

    void luckIsEven() {
        QCOMPARE(brokenClaims(R"(
            int faces[3] = {}, hits = 0, certain = 0;
            for (int i = 0; i < 30000; i++) {
                faces[randomInt(-1, 1) + 1]++;
                hits += chance(0.3);
                certain += chance(1) && !chance(0);
            }
            expect(absolute(faces[0] - 10000) < 400); expect(absolute(faces[2] - 10000) < 400);
            expect(absolute(hits - 9000) < 400); expect(certain == 30000);)"),
                 "");
    }

    void textFollowsTheLanguage() {
        const std::string draw =
            R"(put(say("Best: {} m", "Récord: {} m", 12.345)); put("♥"); put(7);
            put(say("{}/{} {}", 1, -0.001)); put(say("no gap", "sin hueco", 1)); put(std::to_string(42));)";
        QCOMPARE(textsOf(draw, Language::English),
                 QStringList({"Best: 12.35 m", "♥", "7", "1/0 {}", "no gap", "42"}));
        QCOMPARE(textsOf(draw, Language::Spanish),
                 QStringList({"Récord: 12,35 m", "♥", "7", "1/0 {}", "sin hueco", "42"}));
    }

    void aHeldKeyIsPressedOnceAndReleasedOnce() {
        GameRun run = buttonWatcher();
        run.press(GameKey::Space);
        run.advance();
        QCOMPARE(run.number("space"), 110);
        run.press(GameKey::Space); // as a keyboard's repeat would
        run.advance();
        QCOMPARE(run.number("space"), 100);
        run.release(GameKey::Space);
        run.advance();
        QCOMPARE(run.number("space"), 1);
        run.advance();
        QCOMPARE(run.number("space"), 0);
    }

    void aTapInsideOneTickCounts() {
        GameRun run = buttonWatcher();
        run.tap(GameKey::Space);
        run.advance();
        QCOMPARE(run.number("space"), 111);
        run.advance();
        QCOMPARE(run.number("space"), 0);
    }

    void wasdSteersButAnArrowIsNoLetter() {
        GameRun run = buttonWatcher();
        run.press(GameKey::Left);
        run.press(letterKey('s'));
        run.advance();
        QCOMPARE(run.number("a"), 0);
        QVERIFY(run.box("arrows") == (Rect{-1, 1}));
        run.press(letterKey('d'));
        run.press(letterKey('w'));
        run.advance();
        QVERIFY(run.box("arrows") == (Rect{0, 0}));
        run.release(GameKey::Left);
        run.press(letterKey('a'));
        run.advance();
        QCOMPARE(run.number("left"), 110);
    }

    void anyOfIsReleasedWithItsLastKey() {
        GameRun run = buttonWatcher();
        run.press(GameKey::Space);
        run.press(letterKey('w'));
        run.advance();
        run.release(GameKey::Space);
        run.advance();
        QCOMPARE(run.number("any"), 100);
        run.release(letterKey('w'));
        run.advance();
        QCOMPARE(run.number("any"), 1);
    }

    void theMouseStaysWhereItWasLeft() {
        GameRun run = buttonWatcher();
        run.moveMouse({12.5, 30});
        run.advance();
        QCOMPARE(run.number("moved"), 1);
        run.advance();
        QCOMPARE(run.number("moved"), 0);
        QVERIFY(run.box("mouse") == (Rect{12.5, 30}));
    }
};

PALANCA_TEST(ApiTest)
#include "ApiTest.moc"

#include <map>
