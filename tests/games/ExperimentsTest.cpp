#include "StockRows.h"
#include "content/lesson/Experiment.h"
#include "content/lesson/Teaching.h"
#include "studio/Ghosts.h"
#include "support/GameRun.h"
#include "support/Sitting.h"
#include "support/Test.h"

#include <QRegularExpression>

using namespace palanca;
using namespace palanca::test;

class ExperimentsTest : public QObject {
    Q_OBJECT

    static QStringList experimentsIn(const Lesson& lesson) {
        static const QRegularExpression link("[(](experiment:[^)]+)[)]");
        QStringList links;
        for (const Lesson::Page& page : lesson.pages)
            for (const QRegularExpressionMatch& match : link.globalMatch(page.markdown))
                links << match.captured(1);
        return links;
    }

    /// What happens, whenever it does.
    static QStringList storyOf(const Forecast& forecast) {
        QStringList story{QString::number(int(forecast.end))};
        for (const Forecast::Happening& happening : forecast.happenings)
            story << QString::fromStdString(happening.mark.english);
        return story;
    }

private slots:
    void eachLessonsSliderChangesWhatHappens_data() { test::addStockRows(); }

    void eachLessonsSliderChangesWhatHappens() {
        QFETCH(QString, id);
        const GameFolder game = *GameFolder::find(id);
        const Teaching teaching = Teaching::read(game);
        const QStringList links = experimentsIn(teaching.english);
        QCOMPARE(links.size(), 1);
        QCOMPARE(experimentsIn(teaching.spanish), links);

        const std::string source = stockSource(id);
        SourceDocument document(source, source);
        const Result<Experiment> experiment = Experiment::read(links.front(), game.path, document);
        if (!experiment) QFAIL(qPrintable(experiment.error().message));
        Sitting session(source);
        Ghosts ghosts(session);
        ghosts.follow(experiment->follow);
        const auto settle = [&] {
            Sitting::waitUntil([&] { return !session.isBusy() && !ghosts.isBusy(); });
        };
        QVERIFY(!experiment->setUp(document, session));
        settle();
        QCOMPARE(session.tick(), experiment->tick);
        QCOMPARE(session.frame().report.scene, "play");
        const Forecast asRecorded = ghosts.now().value();
        QVERIFY(!ghosts.before() &&
                std::ranges::any_of(asRecorded.trails, &Forecast::Trail::moves));

        const Range range = document.constant(experiment->slider)->range();
        int otherStories = 0;
        for (int notch = 0; notch <= 40; notch++) {
            session.setValues(
                {{experiment->slider, std::lerp(range.min, range.max, notch / 40.0)}});
            settle();
            QVERIFY(ghosts.before().value_or(*ghosts.now()) == asRecorded);
            otherStories += storyOf(*ghosts.now()) != storyOf(asRecorded) ? 1 : 0;
        }
        QVERIFY(otherStories >= 2);
    }

    void theLearnersValuesMakeWayInOneUndoStep() {
        const GameFolder game = *GameFolder::find("runner");
        const std::string original = stockSource("runner");
        const std::string tuned = withValues(original, {{"GRAVITY", 900}, {"START_SPEED", 600}});
        SourceDocument document(original, tuned);
        Sitting session(tuned);
        const QString link = experimentsIn(Teaching::read(game).english).front();
        QVERIFY(Experiment::read(link, game.path, document)->setUp(document, session));
        QCOMPARE(document.text(), original);
        document.undoStack().undo();
        QCOMPARE(document.text(), tuned);
    }

    void aWrongLinkSaysWhatIsWrong() {
        const std::string source = stockSource("runner");
        const SourceDocument document(source, source);
        const QList<std::pair<QString, QString>> cases = {
            {"missing.input?tick=1&slider=GRAVITY", "missing.input"},
            {"../snake/card.input?tick=1&slider=GRAVITY", "game's folder"},
            {"early-jump.input?slider=GRAVITY", "from 0 to 190"},
            {"early-jump.input?tick=191&slider=GRAVITY", "from 0 to 190"},
            {"early-jump.input?tick=1&slider=WIND", "WIND"}};
        for (const auto& [link, complaint] : cases) {
            const Result<Experiment> experiment =
                Experiment::read("experiment:" + link, GameFolder::find("runner")->path, document);
            QVERIFY2(!experiment && experiment.error().message.contains(complaint),
                     qPrintable(link));
        }
    }
};

PALANCA_TEST(ExperimentsTest)
#include "ExperimentsTest.moc"
