#include "Desk.h"
#include "panes/code/LinePeek.h"
#include "support/GameRun.h"
#include "support/ScopedVariable.h"

#include <QSignalSpy>

using namespace palanca;
using namespace palanca::test;

class TuningTest : public QObject {
    Q_OBJECT

    static Slider& sliderOf(Desk& desk, const QString& name) {
        return desk.find<Slider>({}, &desk.row(name));
    }
    static QLineEdit& boxOf(Desk& desk, const QString& name) {
        return desk.find<QLineEdit>({}, &desk.row(name));
    }

    static qsizetype shownRows(Desk& desk) {
        return std::ranges::count_if(desk.window().findChildren<ConstantRow*>(),
                                     &QWidget::isVisible);
    }

private slots:
    void aDragRewritesOneNumberAndChangesTheSameRunWithNoCompiler() {
        const ScopedVariable compiler("PALANCA_CXX", "no-such-compiler");
        Desk desk("runner");
        const std::string original = stockSource("runner");
        const QSignalSpy restarts(&desk.session(), &Session::runStarted);

        desk.click(desk.editor());
        desk.drag(sliderOf(desk, "ACCELERATION"), 0.3, 1);
        QTRY_COMPARE(desk.value("ACCELERATION"), 100);
        const QString expected =
            QString::fromStdString(original).replace("ACCELERATION = 9;", "ACCELERATION = 100;");
        QCOMPARE(desk.editor().text(), expected);
        desk.waitTicks(2);
        const Assignments running = desk.session().recording().valuesAt(desk.session().tick());
        QCOMPARE(std::ranges::find(running, "ACCELERATION", &Assignment::name)->value, 100);
        QVERIFY(restarts.isEmpty() && desk.game().build().state() == LiveBuild::State::Current);

        desk.key("Left");
        QTRY_COMPARE(desk.presses(GameKey::Left), 1);
        QCOMPARE(desk.value("ACCELERATION"), 100);
        desk.key("ctrl+z");
        QTRY_COMPARE(desk.document().text(), original);
    }

    void aChangeShowsWithinTwoFramesPlayingOrPaused() {
        Desk desk("runner");
        desk.document().setValues({{"PRACTICE", 1}});
        desk.key("Return");
        QTRY_COMPARE(desk.scene(), "play");
        desk.find<TuningPanel>().reveal("PLAYER_X");
        std::vector<float> lefts;
        connect(&desk.session(), &Session::frameChanged, &desk.window(),
                [&lefts](const Frame& frame) {
                    lefts.push_back(
                        std::ranges::find(frame.report.boxes, "player", &Report::Boxes::name)
                            ->boxes.at(0)
                            .x);
                });
        sliderOf(desk, "PLAYER_X").triggerAction(QSlider::SliderToMaximum);
        QTRY_VERIFY(lefts.size() >= 2);
        QCOMPARE(lefts[1], 440 - 14);

        desk.session().pause();
        QTRY_VERIFY(!desk.session().isBusy()); // a frame may have been asked for already
        const Frame before = desk.session().frame();
        sliderOf(desk, "PLAYER_X").triggerAction(QSlider::SliderToMinimum);
        QTRY_VERIFY(desk.session().frame().picture != before.picture);
        QCOMPARE(desk.session().tick(), before.tick);
        desk.session().disconnect(&desk.window());
    }

    void theBoxShowsTheCodesNumberTakesACommaAndNamesAnythingElse() {
        Desk desk("brawler", Language::Spanish);
        QLineEdit& box = boxOf(desk, "COMBO_WINDOW");
        QCOMPARE(box.text(), "0.45");
        const std::string original = desk.document().text();
        desk.document().setText(QString::fromStdString(original)
                                    .replace("COMBO_WINDOW = 0.45;", "COMBO_WINDOW = 0.40f;")
                                    .toStdString());
        QTRY_COMPARE(boxOf(desk, "COMBO_WINDOW").text(), "0.40");
        desk.document().setText(original);
        for (const QString typed : {"0,5", "0.25"}) {
            desk.click(box);
            desk.type(typed + '\n');
            QTRY_VERIFY(desk.editor().text().contains(
                "COMBO_WINDOW = " + QString(typed).replace(',', '.') + ';'));
            QTRY_VERIFY(desk.viewport().hasFocus());
        }
        desk.click(box);
        desk.type("<b>x\n");
        const auto complains = [](const QLabel* label) {
            return label->text().contains("no «<b>x»");
        };
        QTRY_VERIFY(
            std::ranges::any_of(desk.row("COMBO_WINDOW").findChildren<QLabel*>(), complains));
        QCOMPARE(desk.value("COMBO_WINDOW"), 0.25);
    }

    void fiveRowsShowAndChangedOnesStandOutUntilReset() {
        Desk desk("runner");
        QCOMPARE(shownRows(desk), 5);
        desk.document().setValues({{"GRAVITY", 1000}, {"JUMP_FORCE", 900}, {"SHAKE", 1}});
        QCOMPARE(shownRows(desk), 6);
        QVERIFY(!desk.find<QToolButton>("reset", &desk.row("MAX_SPEED")).isVisible());
        desk.click(desk.find<QToolButton>("reset", &desk.row("GRAVITY")));
        QTRY_COMPARE(desk.value("GRAVITY"), 2200);

        desk.reopen();
        QCOMPARE(desk.value("JUMP_FORCE"), 900);
        desk.click(desk.find<QToolButton>("resetAll"));
        QTRY_COMPARE(desk.document().text(), stockSource("runner"));
        desk.click(desk.find<QToolButton>("more"));
        QTRY_COMPARE(shownRows(desk), qsizetype(desk.document().constants().size()));
    }

    void aConstantReadAtTheStartOffersTheRestart() {
        Desk desk("runner");
        auto& restart = desk.find<QToolButton>("restart", &desk.row("START_SPEED"));
        QVERIFY(!restart.isVisible());
        desk.drag(sliderOf(desk, "START_SPEED"), 0.5, 1);
        QTRY_VERIFY(restart.isVisible());
        QCOMPARE(desk.reported("speed"), 300);
        desk.click(restart);
        QTRY_COMPARE(desk.reported("speed"), 700);
        QVERIFY(!restart.isVisible());
    }

    void aLineOutOfSightIsShownAsItIsRewritten() {
        Desk desk("runner");
        desk.editor().scrollToLine(200);
        desk.document().setValues({{"GRAVITY", 1234}});
        QVERIFY(desk.find<LinePeek>().text().startsWith("const float GRAVITY = 1234;"));
        QVERIFY(desk.editor().isInSight(200));
    }
};

PALANCA_TEST(TuningTest)
#include "TuningTest.moc"
