#include "Tour.h"
#include "content/starter/OwnGameList.h"
#include "kit/controls/ProgressDots.h"
#include "kit/look/Theme.h"
#include "panes/code/FeedbackBar.h"
#include "panes/code/InsideView.h"
#include "panes/lesson/ExerciseBar.h"

#include <QMenuBar>
#include <QScrollBar>
#include <QTreeWidget>

using namespace palanca;
using namespace palanca::test;

class LayoutTest : public QObject {
    Q_OBJECT

    using Places = QMap<QString, QRect>;

    static QRect placeOf(const QWidget& widget) {
        return {widget.mapTo(widget.window(), QPoint()), widget.size()};
    }

    template <class T> static QList<T*> shown(QWidget& within) {
        QList<T*> widgets = within.findChildren<T*>();
        widgets.removeIf([](const T* each) { return !each->isVisible(); });
        return widgets;
    }

    /// The panes, the sliders, the menus and the buttons.
    static Places places(Desk& desk) {
        settleLayouts();
        Places found{{"game", placeOf(desk.viewport())},
                     {"lesson", placeOf(desk.find<LessonText>())},
                     {"code", placeOf(desk.editor())}};
        for (ConstantRow* row : shown<ConstantRow>(desk.find<TuningPanel>()))
            found[row->objectName()] = placeOf(desk.find<Slider>({}, row));
        for (const char* name : {"es", "en", "more"})
            found[name] = placeOf(desk.find<QToolButton>(name));
        const auto& tabs = desk.find<QTabBar>({}, &desk.find<ToolTabs>());
        for (int i = 0; i < tabs.count(); i++) found[QString("tab %1").arg(i)] = tabs.tabRect(i);
        const auto& menus = desk.find<QMenuBar>();
        for (int count = 0; QAction * menu : menus.actions())
            found[QString("menu %1").arg(count++)] =
                menus.actionGeometry(menu).translated(menus.pos());
        for (const QAbstractButton* button : shown<QAbstractButton>(desk.find<ExerciseBar>()))
            found[button->objectName()] = placeOf(*button);
        int count = 0;
        for (const QToolButton* button : shown<QToolButton>(desk.window()))
            if (button->defaultAction() && button->toolButtonStyle() == Qt::ToolButtonIconOnly &&
                !desk.find<TuningPanel>().isAncestorOf(button))
                found[QString("button %1").arg(count++)] = placeOf(*button);
        return found;
    }

    static QString movedSince(Desk& desk, const Places& before) {
        const Places now = places(desk);
        QStringList moved = before.keys();
        moved.removeIf([&](const QString& name) { return now[name] == before[name]; });
        return moved.join(", ");
    }

    static void keepStill(Desk& desk) {
        desk.actions().showInside->trigger(); // or a pause would bring the buttons that step
        desk.session().pause();
    }

private slots:
    /// The first release showed the runner with 36 controls, counting its link to the next page,
    /// 6 menus, 3 tabs and 19 labels.
    void aNewcomerSeesNoMoreThanInTheFirstRelease() {
        Desk desk("runner");
        desk.waitTicks(30);
        QWidget& window = desk.window();
        const qsizetype controls = shown<QAbstractButton>(window).size() +
                                   shown<QSlider>(window).size() + shown<QLineEdit>(window).size();
        QList<QLabel*> labels = shown<QLabel>(window);
        labels.removeIf([](const QLabel* label) { return label->text().isEmpty(); });
        QCOMPARE_LE(controls, 36);
        QCOMPARE_LE(desk.find<QMenuBar>().actions().size(), 6);
        QCOMPARE_LE(desk.find<QTabBar>({}, &desk.find<ToolTabs>()).count(), 3);
        QCOMPARE_LE(labels.size(), 19);
    }

    void aLargeScreenGoesToTheGameAndToMoreSliders() {
        Desk desk("runner");
        desk.session().pause();
        auto& tuning = desk.find<TuningPanel>();
        desk.window().resize(1920, 1040);
        QTRY_VERIFY(desk.viewport().width() * desk.viewport().height() > 1920 * 1080 / 4);
        QTRY_VERIFY(shown<ConstantRow>(tuning).size() >= 8);
        settleLayouts();
        QCOMPARE(tuning.verticalScrollBar()->maximum(), 0);
        desk.window().resize(1366, 740);
        QTRY_COMPARE(shown<ConstantRow>(tuning).size(), 5);
    }

    void theWayOnIsInViewOnEveryPage() {
        Desk desk("runner", Language::Spanish);
        desk.session().pause();
        auto& onward = desk.find<QToolButton>("onward");
        for (int page = 0; desk.actions().nextPage->isEnabled(); page++) {
            settleLayouts();
            QCOMPARE(desk.find<LessonPane>().page(), page);
            QCOMPARE(onward.visibleRegion().boundingRect(), QRect({}, onward.sizeHint()));
            onward.click();
        }
        QVERIFY(onward.isHidden());
    }

    void theWayOnKeepsStillUntilAQuestionsCodeIsAskedFor() {
        Desk desk("invaders", Language::Spanish);
        desk.session().pause();
        auto& onward = desk.find<QToolButton>("onward");
        settleLayouts();
        const QPoint place = placeOf(onward).topLeft();
        for (int turns = 0; turns < 2; turns++) {
            desk.click(onward);
            QTRY_COMPARE(desk.find<LessonPane>().page(), turns + 1);
            settleLayouts();
            QCOMPARE(placeOf(onward).topLeft(), place);
        }
        auto& listing = desk.find<QToolButton>("listing");
        QVERIFY(listing.isVisible());
        desk.click(listing);
        QTRY_VERIFY(listing.isHidden());
        QVERIFY(placeOf(onward).top() > place.y());
        QCOMPARE(desk.find<LessonText>().place(), 1.0);
    }

    void nothingMovesForANoticeOrANewSlider() {
        Desk desk("runner");
        keepStill(desk);
        const Places before = places(desk);
        auto& notices = desk.find<NoticeBar>();
        notices.post({QString("A long notice. ").repeated(12), "long", "Do it", [] {}});
        QCOMPARE(movedSince(desk, before), "");
        QVERIFY(placeOf(desk.editor()).contains(placeOf(notices)));
        QCOMPARE(clippedIn(desk.window()), QStringList());
        desk.click(desk.find<QPushButton>({}, &notices));
        QTRY_VERIFY(notices.isHidden());

        desk.document().setValues({{"PRACTICE", 1}, {"SHAKE", 1}, {"JUMP_CUT", 1}});
        QTRY_VERIFY(desk.find<TuningPanel>().verticalScrollBar()->isVisible());
        QCOMPARE(movedSince(desk, before), "");
    }

    void aNewConstantWithALongNameMovesNoOtherSlider() {
        Desk desk("runner");
        keepStill(desk);
        const Places before = places(desk);
        desk.document().setText(desk.document().text() +
                                "const float CHANCE_OF_A_HIGH_DRONE = 0.3; // [0..1] per second\n");
        desk.click(desk.find<QToolButton>("more"));
        QTRY_VERIFY(desk.window().findChild<ConstantRow*>("CHANCE_OF_A_HIGH_DRONE"));
        QCOMPARE(places(desk)["GRAVITY"].left(), before["GRAVITY"].left());
        auto& row = desk.find<ConstantRow>("CHANCE_OF_A_HIGH_DRONE");
        QCOMPARE(desk.find<Slider>({}, &row).value(), 30);
    }

    void aMistakeDoesNotMoveTheButtonsThatStep() {
        Desk desk("runner");
        desk.waitTicks(5);
        desk.session().pause();
        auto& inside = desk.find<InsideView>();
        QTRY_VERIFY(inside.isVisible());
        settleLayouts();
        const QRect before = placeOf(inside);
        desk.document().setText(desk.document().text() + "int broken = ;\n");
        EVENTUALLY(desk.find<FeedbackBar>().isVisible());
        settleLayouts();
        QCOMPARE(placeOf(inside), before);
    }

    void nothingMovesForAChangeOfLanguage_data() {
        QTest::addColumn<QString>("game");
        for (const GameFolder& game : GameFolder::stock())
            QTest::newRow(qPrintable(game.id)) << game.id;
    }

    void nothingMovesForAChangeOfLanguage() {
        QFETCH(QString, game);
        Desk desk(game);
        keepStill(desk);
        const Places before = places(desk);
        desk.click(desk.find<QToolButton>("es"));
        QTRY_COMPARE(presentLanguage(), Language::Spanish);
        QCOMPARE(movedSince(desk, before), "");
    }

    void anExercisesButtonsStayForAChangeOfLanguage() {
        Desk desk("runner");
        keepStill(desk);
        desk.click(*desk.find<ProgressDots>().findChild<QToolButton*>());
        QTRY_VERIFY(desk.find<QToolButton>("hint").isVisible());
        const Places before = places(desk);
        desk.click(desk.find<QToolButton>("es"));
        QTRY_COMPARE(desk.find<QToolButton>("solution").text(), "Solución");
        QCOMPARE(movedSince(desk, before), "");
    }

    void codeStaysInSightThroughASwipeAndALongLine() {
        Desk desk("runner");
        keepStill(desk);
        CodeEditor& editor = desk.editor();
        const int left = editor.cellAt(0).left();
        desk.moveMouse(editor);
        desk.xdotool({"click", "--repeat", "5", "7"}); // the wheel, to the right
        QCOMPARE(editor.cellAt(0).left(), left);

        desk.document().setText("// " + std::string(300, 'x') + '\n' + desk.document().text());
        QTRY_VERIFY(editor.cellAt(300).top() > editor.cellAt(0).top());
        QVERIFY(editor.cellAt(300).right() < editor.viewport()->width());
    }

    void aListsEmptyTickBoxShowsInTheDark() {
        Theme::dark().apply(0);
        const auto restore = qScopeGuard([] { Theme::light().apply(0); });
        QTreeWidget tree;
        (new QTreeWidgetItem(&tree))->setCheckState(0, Qt::Unchecked);
        const QImage picture = tree.viewport()->grab({0, 0, 60, 20}).toImage();
        int outline = 0;
        for (int y = 0; y < picture.height(); y++)
            for (int x = 0; x < picture.width(); x++)
                outline += picture.pixelColor(x, y) == Theme::dark().muted;
        QVERIFY(outline >= 20);
    }

    void theSizesOfAnOwnGameAreNotThoseOfTheLessons() {
        Desk desk("snake");
        const QSize lesson = desk.find<LessonPane>().size();
        const GameFolder snake = desk.game().folder();
        const GameFolder own = *OwnGameList(desk.workspace()).create("Mine", snake);
        desk.window().openGame(own);
        desk.session().pause();
        desk.moveMouse(*desk.find<QSplitter>({}, &desk.find<Panes>()).handle(1));
        desk.xdotool({"mousedown", "1", "mousemove_relative", "--", "0", "-150", "mouseup", "1"});
        QTRY_COMPARE(desk.find<LessonPane>().height(), lesson.height() - 150);

        desk.window().openGame(snake);
        QTRY_COMPARE(desk.find<LessonPane>().size(), lesson);
        desk.window().openGame(own);
        QTRY_VERIFY(std::abs(desk.find<LessonPane>().height() - (lesson.height() - 150)) <= 2);
    }
};

PALANCA_TEST(LayoutTest)
#include "LayoutTest.moc"
