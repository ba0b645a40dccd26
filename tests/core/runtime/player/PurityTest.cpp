// Whatever C++ a game uses, a run depends only on its seed, its values and its keys.

#include "support/BotRuns.h"
#include "support/GameRun.h"
#include "support/Property.h"
#include "support/ScopedVariable.h"
#include "support/Test.h"
#include "support/TinyGame.h"

using namespace palanca;
using namespace palanca::test;

namespace {

/// A way to keep or to get a number. Each adds to `sum` in update; `$` is a number of its own.
struct Habit {
    const char* top;
    const char* fields;
    const char* update;
    const char* draw = "";
};

const std::vector<Habit>& habits() {
    static const std::vector<Habit> all = {
        {"int lives$ = 3;", "", "sum += lives$ += input.space.held;"},
        {"", "", "static int calls$; sum += ++calls$;"},
        {"std::vector<int> past$;", "",
         "past$.push_back(sum % 9); sum += past$[past$.size() / 2];"},
        {"std::string name$ = \"a name that is too long to be kept inline\";", "",
         "name$ += char('a' + sum % 26); sum += name$[sum % name$.size()];"},
        {"", "std::map<int, std::string> words$;",
         "sum += (game.words$[sum % 7] += \"abcd\").size();"},
        {"", "int hp$ = 0; int* target$ = &hp$;", "*game.target$ += 1; sum += game.hp$;"},
        {"struct Link$ { Link$* next; int value; };", "Link$* head$ = nullptr;",
         "Link$* link$ = new Link$; sum += link$->value; *link$ = {game.head$, 5}; game.head$ = "
         "link$;"
         "if (sum % 3 == 0) { game.head$ = link$->next; delete link$; }"},
        {"", "std::unique_ptr<int> only$ = std::make_unique<int>(4);", "sum += ++*game.only$;"},
        {"int* cells$ = (int*)malloc(8);", "",
         "cells$ = (int*)realloc(cells$, 8 * game.tick); sum += cells$[game.tick]++ + "
         "cells$[0]++;"},
        {"std::unordered_set<int*> places$;", "",
         "places$.insert(new int); sum += size_t(*places$.begin()) % 97;"},
        {"", "",
         "int unset$; int many$[40]; sum += unset$ + many$[sum % 40]; many$[1] = unset$ = sum;"},
        {"", "", "sum += rand() % 100;"},
        {"", "", "if (game.tick == 1) srand(time(0)); sum += rand() % 7;"},
        {"std::mt19937 engine$(std::random_device{}());", "", "sum += engine$() % 100;"},
        {"int first$ = randomInt(0, 1000);", "", "sum += first$;"},
        {"", "",
         "sum += std::chrono::steady_clock::now().time_since_epoch().count() % 1009 + clock() % "
         "7;"},
        {"#include <cstdio>", "",
         "if (FILE* best = fopen(\"/tmp/best\", \"a\")) fputc('x', best), sum += ftell(best), "
         "fclose(best);"},
        {"#include <cstdlib>\n#include <cstring>", "",
         "char* word$ = strndup(\"hola\", 2); sum += strlen(word$); free(word$);"},
        {"thread_local int mine$ = 2;", "", "sum += mine$++;"},
        {"int drawn$;", "", "sum += drawn$;", "drawn$++; rand();"},
        {"int large$[100000];", "", "sum += large$[game.tick * 97]++ + large$[5];", "large$[5]++;"},
        {"", "int seen$ = 0; int* pen$ = &seen$;", "sum += game.seen$;", "*game.pen$ += 1;"},
        {"std::vector<std::string> labels$;", "", "sum += labels$.size();",
         "labels$.push_back(std::string(50, 'x')); canvas.text(labels$.back(), {}, 9, WHITE);"},
        {"", "Text label$;",
         "game.label$ = \"a label long enough for the heap: \" + std::to_string(sum);"
         "markMoment(game.label$); playSound(\"a-file-with-a-long-name.wav\");",
         "canvas.text(game.label$, {}, 9, WHITE); canvas.sprite({\"#\"}, {0, 0, 1, 1}, WHITE);"},
    };
    return all;
}

std::string gameWithHabits(const std::vector<Habit>& chosen) {
    TinyGame game{.top = "#include <chrono>\n#include <map>\n#include <memory>\n#include <random>\n"
                         "#include <unordered_set>\n",
                  .fields = "unsigned sum = 0;",
                  .update = "unsigned& sum = game.sum;",
                  .inspect = R"(show.number("sum", game.sum); show.score(game.sum);
                                show.scene(game.tick < 300 ? "play" : "won");)"};
    for (int number = 0; const Habit& habit : chosen) {
        const auto numbered = [mark = QByteArray::number(number++)](QByteArray code) {
            return code.replace('$', mark).toStdString() + '\n';
        };
        game.top += numbered(habit.top);
        game.fields += numbered(habit.fields);
        game.update += numbered(habit.update);
        game.draw += numbered(habit.draw);
    }
    return game.source();
}

Frame frameFrom(Replay& replay, Tick tick, bool draw) {
    return std::get<Frame>(replay.goTo(tick, draw));
}

/// Played straight through and drawn at every tick, against a second process that jumps about.
bool replaysExactly(const Built& built, const Recording& recording) {
    std::vector<Frame> played;
    Replay straight(built, recording);
    for (Tick tick = 0; tick <= 300; tick++) played.push_back(frameFrom(straight, tick, true));
    Replay jumping(built, recording);
    for (const Tick tick : {300, 249, 250, 0, 121, 119, 299, 1})
        for (Replay* replay : {&jumping, &straight})
            if (const Frame frame = frameFrom(*replay, tick, true);
                frame.report != played[tick].report || frame.picture != played[tick].picture)
                return false;
    return true;
}

/// The bot has a memory of its own outside `Bot`, too.
bool playtestsAlikeOnAnyNumberOfCores(const std::string& source) {
    const Plan plan{.source = source,
                    .botSource = R"(#include "bot.h"
        int looks;
        struct Bot { int* last = new int; };
        void play(Bot& bot, const Sight& sight, Controls& controls) {
            controls.hold(SPACE, (++looks + *bot.last) % 7 < 2);
            *bot.last = int(sight.number("sum")) % 5;
        })",
                    .runs = 5};
    const BotRuns alone = playtestOf(plan, 1);
    return alone.back().outcome == Played::Outcome::Won &&
           std::ranges::equal(alone, playtestOf(plan, 3), std::equal_to<Played>());
}

} // namespace

class PurityTest : public QObject {
    Q_OBJECT

private slots:
    void aGameWithEveryHabitReplaysExactly() {
        const std::string source = gameWithHabits(habits());
        QVERIFY(replaysExactly(std::get<Built>(Builder::buildAndWait(source)), {}));
        QVERIFY(playtestsAlikeOnAnyNumberOfCores(source));
    }

    void anyMixOfHabitsReplaysExactly() {
        constexpr int games = 4; // each takes the compiler two seconds
        int tried = 0;
        QVERIFY(rc::check([&tried] {
            if (tried++ >= games) return;
            std::vector<Habit> chosen(std::size_t(anyInt(1, 6)));
            for (Habit& habit : chosen) habit = habits().at(anyInt(0, int(habits().size()) - 1));
            Recording recording{Seed(anyInt(0, 1 << 30))};
            for (int key = 0; key < 10; key++)
                recording.add(Event::keyAt(anyInt(1, 300), GameKey::Space, key % 2 == 0));
            const std::string source = gameWithHabits(chosen);
            RC_ASSERT(replaysExactly(std::get<Built>(Builder::buildAndWait(source)), recording));
            RC_ASSERT(playtestsAlikeOnAnyNumberOfCores(source));
        }));
    }

    void whatHasNoFirstValueIsZero_data() {
        QTest::addColumn<QString>("compiler");
        for (const QByteArray& compiler : compilersToTry())
            QTest::newRow(compiler.constData()) << QString(compiler);
    }
    void whatHasNoFirstValueIsZero() {
        QFETCH(QString, compiler);
        const ScopedVariable chosen("PALANCA_CXX", compiler);
        GameRun run(TinyGame{.top = R"(enum Mood { CALM, ANGRY };
            typedef int Points;
            union Either { int whole; float part; };
            struct Stats { int power; };
            template <class T> struct Slot { T value; Slot() {} };
            struct Enemy { int x; Points lives; Slot<int> slot; Mood mood; Stats stats; Enemy(int at = 0) { x = at; } };
            [[gnu::noinline]] void soil() { volatile int junk[200]; for (auto& one : junk) one = 77; }
            [[gnu::noinline]] int total(const Enemy& e) { return e.lives + e.slot.value + e.mood + e.stats.power; }
            [[gnu::noinline]] int ofTemporary() { return total(Enemy(3)); }
            [[gnu::noinline]] int ofLocal() { int cells[9]; return cells[4]; })",
                             .fields = "int sum = 0;",
                             .update = R"(soil(); game.sum += ofTemporary();
            soil(); game.sum += ofLocal();
            volatile int* fresh = new int[4]; game.sum += fresh[2]; fresh[2] = 9; delete[] fresh;)",
                             .inspect = R"(show.number("sum", game.sum);)"}
                        .source());
        run.advance(3);
        QCOMPARE(run.number("sum"), 0);
    }

    void zeroingBreaksNoCorrectCode() {
        const TinyGame game{.top = R"(#include <array>
            struct Shot { int x; };
            struct Enemy { int x; Enemy(int at) : x(at) {} };
            struct Pair { Enemy one; };
            struct Team { std::array<Enemy, 1> all; Pair pair; union { int a; float b; };
                          Team() : all{Enemy(1)}, pair{Enemy(2)} {} };)",
                            .update =
                                "switch (game.tick) { case 0: Shot s; break; case 1: Team(); }"};
        QVERIFY(std::holds_alternative<Built>(Builder::buildAndWait(game.source())));
    }

    void aLuckyStaticInDrawHoldsStill() {
        GameRun run(
            TinyGame{.draw = R"(static float x = randomBetween(0, 600), y = randomBetween(0, 600);
            canvas.box({x, y, randomBetween(1, 9), 1}, WHITE);)"}
                .source());
        const Rect first = run.picture().shapes.at(0).box;
        run.advance(7);
        const Rect later = run.picture().shapes.at(0).box;
        QVERIFY(first.x == later.x && first.y == later.y && first.x != first.y);
        QVERIFY(first.width != later.width);
    }

    void standardLuckFollowsTheSeedAndClocksFollowTheTick() {
        const std::string source =
            TinyGame{.top = "#include <chrono>\n#include <random>\n"
                            "unsigned global = std::random_device{}();\ntime_t start = time(0);",
                     .fields = "int plain = rand(); int timed = (srand(time(0)), rand());",
                     .inspect = R"(show.number("global", global); show.number("plain", game.plain);
                show.number("timed", game.timed); show.number("seconds", time(0) - start);
                show.number("clock", double(clock()) / CLOCKS_PER_SEC);)"}
                .source();
        GameRun one(source, {}, 1);
        const GameRun other(source, {}, 2);
        for (const char* name : {"global", "plain", "timed"})
            QVERIFY2(one.number(name) != other.number(name), name);
        one.advance(150);
        QCOMPARE(one.number("seconds"), 2);
        QCOMPARE(one.number("clock"), 2.5);
    }

    void aNewRunHasNewGlobals() {
        GameRun run(TinyGame{.top = "int lives = 3;",
                             .update = "if (--lives == 0) playAgain();",
                             .inspect = R"(show.number("lives", lives);)"}
                        .source());
        run.advance(4);
        QCOMPARE(run.number("lives"), 2);
    }

    void aTextOutlivesWhatItWasMadeFromAndIsNeverCutInsideALetter() {
        GameRun run(TinyGame{.top = "#include <string>\nconstexpr Text FIXED = say(\"a\", \"b\");",
                             .draw = R"(Text label = "Points won today: " + std::to_string(7);
            std::string other(30, 'X'), accents = "a";
            for (int i = 0; i < 600; i++) accents += "ñ";
            for (Text text : {label, FIXED, Text(accents)}) canvas.text(text, {}, 9, WHITE);)"}
                        .source());
        QCOMPARE(run.texts(), (QStringList{"Points won today: 7", "a", 'a' + QString(499, u'ñ')}));
    }

    void aLargeGamePlaysAndGoesBack_data() {
        QTest::addColumn<int>("cells");
        for (const int cells : {3'000'000, 12'000'000, 40'000'000})
            QTest::addRow("%d", cells) << cells;
    }
    void aLargeGamePlaysAndGoesBack() {
        QFETCH(int, cells);
        GameRun run(TinyGame{.fields = "int cells[" + std::to_string(cells) + "];",
                             .update = "game.cells[9] += 2;",
                             .inspect = R"(show.number("n", game.cells[9]);)"}
                        .source());
        for (const Tick tick : {1200, 500, 5000}) {
            run.advance(tick - run.tick());
            QCOMPARE(run.number("n"), 2 * tick);
        }
    }
};

PALANCA_TEST(PurityTest)
#include "PurityTest.moc"
