#include "content/game/CodeMerge.h"
#include "content/game/CourseFolder.h"
#include "content/game/Passages.h"
#include "course/exercise/LinesToOrder.h"
#include "support/Abandon.h"
#include "support/Property.h"
#include "support/Test.h"

#include <QRegularExpression>

using namespace palanca;
using namespace palanca::test;

class CodeMergeTest : public QObject {
    Q_OBJECT

    static QString sound() {
        return R"(#include "palanca.h"

const float SPEED = 2;
float x = 100;

void update() {
    x += SPEED;
    if (x > 640) {
        x = 0;
    }
}

void draw(Canvas& canvas) {
    canvas.clear({1, 2, 3});
    canvas.circle({x, 180}, 20, WHITE);
}
)";
    }
    static QString with(const char* old, const char* fresh, QString text = sound()) {
        return text.replace(old, fresh);
    }
    static QString merged(const QString& after, const QString& own) {
        return QString::fromStdString(
            withChangeOf(sound().toStdString(), after.toStdString(), own.toStdString()));
    }

    /// As a learner might have it: other colours and spacing, and a line of their own in `draw`.
    static std::string personalised(const std::string& source) {
        static const QRegularExpression colour(R"(\{\d+, \d+, \d+\})");
        static const QRegularExpression draw(R"((void draw\(.*\{\n))");
        return QString::fromStdString(source)
            .replace(colour, "{7,7,7}")
            .replace(" += ", "+=")
            .replace(draw, "\\1    mine();\n")
            .toStdString();
    }
    static QString alike(const std::string& source) {
        return QString::fromStdString(personalised(source)).remove("    mine();\n");
    }

private slots:
    void allThatTheFirstCourseBringsLandsInALearnersCodeWhereTheSoundCopyHasIt() {
        std::optional<std::string> earlier;
        const auto carries = [](const std::string& before, const std::string& after) {
            const std::string own = withChangeOf(before, after, personalised(before));
            QCOMPARE(alike(own).split('\n'), alike(after).split('\n'));
            QVERIFY(own.find("mine();") != std::string::npos);
        };
        const std::vector<CourseFolder> courses = CourseFolder::stock();
        for (const GameFolder& chapter : courses.at(0).chapters) {
            const Exercises exercises = orAbandon(Exercises::read(chapter));
            const TaskCode code(exercises);
            if (earlier) carries(*earlier, orAbandon(code.sound({})));
            for (const Exercise& task : exercises.in(Language::English)) {
                if (task.kind == Exercise::Kind::Code || !code.bringsLines(task.id)) continue;
                carries(*code.sound(task.id), orAbandon(code.solved(task.id)));
                if (task.kind != Exercise::Kind::Order) continue;
                QVERIFY(LinesToOrder::of(code, exercises, task.id)
                            ->putInto(personalised(*code.sound(task.id))));
            }
            earlier = orAbandon(code.finished());
        }
    }

    void aLineGoesBetweenThoseThatTheLearnerRecoloured() {
        const QString own = with("{1, 2, 3}", "BLACK", with("20, WHITE", "8, {255, 0, 90}"));
        const char* added = "    stars();\n    canvas.circle";
        QCOMPARE(merged(with("    canvas.circle", added), own),
                 with("    canvas.circle", added, own));
    }

    void aLineAtTheEndOfAFunctionStaysInItAfterTheLearnersOwnBlock() {
        const QString own = with("    }\n}", "    }\n    if (x < 0) {\n        x = 9;\n    }\n}");
        QCOMPARE(merged(with("    }\n}", "    }\n    bounce();\n}"), own),
                 with("9;\n    }\n", "9;\n    }\n    bounce();\n", own));
    }

    void aNewFunctionGoesBeforeTheOneThatFollowsIt() {
        const QString own = with("float x = 100;", "float x = 5;\nint mine = 1;");
        const char* added = "// It turns round.\nvoid bounce() {\n}\n\nvoid update";
        QCOMPARE(merged(with("void update", added), own), with("void update", added, own));
    }

    void whereBothChangedALineTheChangeStandsAlone() {
        const QString own = with("x += SPEED;", "x = SPEED + x;", with("SPEED = 2", "SPEED = 7"));
        QCOMPARE(merged(with("x += SPEED;", "move(x);"), own),
                 with("x += SPEED;", "move(x);", with("SPEED = 2", "SPEED = 7")));
    }

    void aBlockOfTheLearnersIsNeverCutInHalf() {
        const QString own = with("x += SPEED;", "if (x < 999) {\n        x = x + SPEED;\n    }",
                                 with("SPEED = 2", "SPEED = 7"));
        QCOMPARE(merged(with("x += SPEED;", "move(x);"), own),
                 with("x += SPEED;", "move(x);", with("SPEED = 2", "SPEED = 7")));
    }

    void whatTheLearnerHasAlreadyIsNotAddedAgain() {
        const QString after = with("float x = 100;", "float x = 100;\nfloat y = 1;",
                                   with("x += SPEED;", "x += SPEED;\n    y += 1;"));
        const QString own = with("y = 1", "y = 50", after);
        QCOMPARE(merged(after, own), own);
    }

    void noChangeLeavesAnyTextAsItIsAndAnAdditionLosesNoLine() {
        QVERIFY(rc::check([] {
            QStringList lines = sound().split('\n');
            const auto anyLine = [&lines] { return anyInt(0, int(lines.size()) - 1); };
            for (int slips = anyInt(1, 6); slips > 0; slips--) {
                const int slip = anyInt(0, 2);
                if (slip == 0) lines.move(anyLine(), anyLine());
                if (slip == 1) lines.removeAt(anyLine());
                if (slip == 2)
                    lines.insert(anyLine(), anyOf({"{", "}", "int mine;", "/*", "\"", ""}));
            }
            const QString own = lines.join('\n');
            RC_ASSERT(joined(passagesOf(own.toStdString())) == own.toStdString());
            RC_ASSERT(merged(sound(), own) == own);
            QStringList result =
                merged(with("x += SPEED;", "x += SPEED;\n    fresh();"), own).split('\n');
            RC_ASSERT(result.count("    fresh();") == 1);
            for (const QString& line : lines) RC_ASSERT(result.removeOne(line));
        }));
    }
};

PALANCA_TEST(CodeMergeTest)
#include "CodeMergeTest.moc"
