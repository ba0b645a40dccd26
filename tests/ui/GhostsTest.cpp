#include "Paused.h"

#include <QMenu>

using namespace palanca;
using namespace palanca::test;

class GhostsTest : public QObject {
    Q_OBJECT

private slots:
    void aSliderBendsTheGhostUntilItClearsTheBlock() {
        Desk desk("runner");
        startExperiment(desk);
        auto& button = desk.find<GhostButton>();
        QCOMPARE(button.ghosts().now()->end, Forecast::End::Lost);
        const double middleAtTheTop = 300 - 22 - 112;
        EVENTUALLY(std::abs(topOfGhost(desk) - middleAtTheTop) < 5);

        desk.drag(desk.find<Slider>({}, &desk.row("GRAVITY")), 0.39, 0.24);
        EVENTUALLY(desk.value("GRAVITY") < 1600 && isStill(desk));
        EVENTUALLY_EQUAL(button.accessibleDescription(),
                         "Now: plays on\nBefore: loses after 0.73 s");
        EVENTUALLY(topOfGhost(desk) > 0 && topOfGhost(desk) < middleAtTheTop - 30);

        QString sceneAfterTheBlock;
        connect(&desk.session(), &Session::frameChanged, &button, [&](const Frame& frame) {
            if (frame.tick > 160 && sceneAfterTheBlock.isEmpty()) sceneAfterTheBlock = desk.scene();
        });
        desk.key("shift+F7");
        EVENTUALLY_EQUAL(sceneAfterTheBlock, "play");
        desk.session().disconnect(&button);
    }

    void aCodeEditBendsTheGhostAndTheMenuTurnsItOff() {
        Typist desk("runner");
        startExperiment(desk);
        const Ghosts& ghosts = desk.find<GhostButton>().ghosts();
        desk.setCode(desk.code().replace("+= GRAVITY * DT", "+= GRAVITY * DT * 0.7"));
        EVENTUALLY(ghosts.before() && isStillAt(desk, 94));
        QCOMPARE(ghosts.before()->end, Forecast::End::Lost);
        QCOMPARE(ghosts.now()->end, Forecast::End::None);
        EVENTUALLY(topOfGhost(desk) > 0);

        desk.moveMouse(desk.find<GhostButton>());
        desk.xdotool(
            {"click", "1", "key", "Up", "Return"}); // at once: an open menu has its own loop
        EVENTUALLY_EQUAL(topOfGhost(desk), -1);
    }

    void theMenuListsWhatCanBeFollowedInOneOrder() {
        Desk desk("horror");
        desk.key("Return");
        EVENTUALLY_EQUAL(desk.scene(), "play");
        QMenu* menu = desk.find<GhostButton>().menu();
        emit menu->aboutToShow();
        QStringList kinds;
        for (const QAction* choice : menu->actions())
            if (choice->text().contains(u'“')) kinds << choice->text();
        QVERIFY(kinds.size() >= 3 && std::ranges::is_sorted(kinds));
    }

    void aChangeThatBendsNothingIsOnlyToldToThoseWhoAskedForGhosts() {
        Desk desk("runner");
        startExperiment(desk);
        auto& button = desk.find<GhostButton>();
        desk.document().setValues({{"MAX_SPEED", 900}});
        EVENTUALLY(button.ghosts().before() && isStill(desk));
        QCOMPARE(button.accessibleDescription(), "");
        desk.moveMouse(button);
        desk.xdotool({"click", "1", "key", "Down", "Return"});
        EVENTUALLY_EQUAL(button.accessibleDescription(), "Your change does not alter this path");
    }

    void newCodeThatFaultsBeforeTheTickInViewHasNoGhost() {
        Typist desk("runner");
        startExperiment(desk);
        const Ghosts& ghosts = desk.find<GhostButton>().ghosts();
        const QString good = desk.code();
        desk.setCode(QString(good).replace("game.sceneTime += DT;", "throw 1;"));
        EVENTUALLY(desk.session().fault() && isStill(desk));
        QVERIFY(!ghosts.now() && !ghosts.before());
        desk.setCode(good);
        EVENTUALLY(ghosts.now() && isStillAt(desk, 94));
    }
};

PALANCA_TEST(GhostsTest)
#include "GhostsTest.moc"
