#include "Links.h"
#include "kit/look/Theme.h"
#include "kit/text/PageObjects.h"
#include "shell/window/HelpPage.h"
#include "support/GameRun.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QSignalSpy>

using namespace palanca;
using namespace palanca::test;

class ReadingTest : public QObject {
    Q_OBJECT

    static CodeSection sectionNamed(Desk& desk, const std::string& name) {
        return *std::ranges::find(desk.document().sections(), name, &CodeSection::name);
    }

    static void turnTo(Desk& desk, const QString& section) {
        for (int page = 0; page < 30 && desk.find<LessonPane>().section() != section; page++)
            desk.actions().nextPage->trigger();
        QCoreApplication::processEvents(); // a question's bar has come and gone on the way
    }

    static bool drawsText(Desk& desk, const std::string& words) {
        return desk.session().frame().picture.text.find(words) != std::string::npos;
    }

private slots:
    void lessonAndCodeFollowEachOther() {
        Desk desk("runner");
        desk.click(desk.find<QToolButton>("onward"));
        QTRY_COMPARE(desk.find<LessonPane>().page(), 1);
        turnTo(desk, "jump");
        const int jump = sectionNamed(desk, "jump").firstLine;
        QCOMPARE(desk.editor().firstMarkedLine(), jump);
        QVERIFY(desk.editor().isInSight(jump) && !desk.editor().isInSight(jump - 1));

        const int gravity = sectionNamed(desk, "gravity").firstLine;
        desk.editor().scrollToLine(gravity + 1);
        desk.click(*desk.editor().viewport(), QPoint(300, 25));
        QTRY_COMPARE(desk.find<LessonPane>().section(), "gravity");
        QCOMPARE(desk.editor().firstMarkedLine(), gravity);
        QVERIFY(!desk.editor().isInSight(gravity)); // the code does not jump under the click
    }

    void aConstantInTheProseShowsItsValueAndLeadsToItsSlider() {
        Desk desk("runner");
        turnTo(desk, "jump");
        const auto& text = desk.find<LessonText>();
        QVERIFY(text.toPlainText().contains("JUMP_FORCE (720"));
        desk.document().setValues({{"JUMP_FORCE", 810}});
        QVERIFY(text.toPlainText().contains("JUMP_FORCE (810"));

        const auto isInSight = [&desk] {
            const auto* row = desk.window().findChild<ConstantRow*>("JUMP_CUT");
            return row && !row->visibleRegion().isEmpty();
        };
        QVERIFY(!isInSight());
        clickLink(desk, "slider:JUMP_CUT");
        QTRY_VERIFY(isInSight());
    }

    void aTryLinkSetsValuesAndTakesThemBack() {
        Desk desk("runner");
        turnTo(desk, "gravity");
        clickLink(desk, "try:GRAVITY");
        QTRY_COMPARE(desk.value("GRAVITY"), 1500);
        QCOMPARE(desk.value("JUMP_FORCE"), 900);
        QVERIFY(desk.viewport().hasFocus());
        const auto restore = qScopeGuard([usual = QApplication::doubleClickInterval()] {
            QApplication::setDoubleClickInterval(usual);
        });
        QApplication::setDoubleClickInterval(1); // so that the next click counts by itself
        clickLink(desk, "try:GRAVITY");
        QTRY_COMPARE(desk.document().text(), stockSource("runner"));
    }

    void tryLinksThatTouchAreAButtonEach() {
        SourceDocument source({}, {});
        LessonText text(source, {}, nullptr);
        text.showPage("[slow](try:PACE=1)[fast](try:PACE=9)");
        QStringList labels;
        for (QTextCursor cursor(text.document()); cursor.movePosition(QTextCursor::NextCharacter);)
            labels << PageObjects::labelOf(cursor.charFormat());
        QCOMPARE(labels, QStringList({"slow", "fast"}));
    }

    void diagramsThatTouchAreBothDrawn() {
        SourceDocument source({}, {});
        LessonText text(source, GameFolder::find("horror")->path, nullptr);
        text.showPage("![a](cone.en.svg)![b](cone.es.svg)");
        QCOMPARE(text.toPlainText(), QString(2, QChar::ObjectReplacementCharacter));
    }

    void everyDiagramOfEveryLessonIsDrawn() {
        for (const GameFolder& game : GameFolder::stock()) {
            SourceDocument source({}, {});
            LessonText text(source, game.path, nullptr);
            const Teaching teaching = Teaching::read(game);
            for (const Lesson& lesson : {teaching.english, teaching.spanish}) {
                for (const Lesson::Page& page : lesson.pages) {
                    text.showPage(page.markdown);
                    qsizetype drawn = 0;
                    for (QTextCursor cursor(text.document());
                         cursor.movePosition(QTextCursor::NextCharacter);)
                        drawn += !cursor.atBlockStart() &&
                                 cursor.charFormat().objectType() == PageObjects::Diagram;
                    QCOMPARE(drawn, page.markdown.count(".svg)"));
                }
            }
        }
    }

    void aLessonIsNeverHtmlAndReadsNothingOutsideItsFolder() {
        SourceDocument source({}, {});
        LessonText text(source, GameFolder::find("runner")->path, nullptr);
        text.showPage("A List<int> is <b>plain</b>.\n\n![x](../horror/cone.en.svg)");
        QVERIFY(text.toPlainText().contains("A List<int> is <b>plain</b>."));
        QVERIFY(text.toPlainText().contains("cannot be shown"));
    }

    void theLanguageSwitchesEverythingAndKeepsTheRest() {
        Desk desk("runner");
        turnTo(desk, "gravity");
        desk.document().setValues({{"GRAVITY", 1500}});
        desk.find<LessonText>().setPlace(1);
        desk.session().pause();
        QTRY_VERIFY(!desk.session().isBusy()); // a frame may have been asked for already
        const Tick tick = desk.session().tick();
        const std::string source = desk.document().text();
        const QSignalSpy restarts(&desk.session(), &Session::runStarted);
        QVERIFY(!drawsText(desk, "salta"));

        desk.click(desk.find<QToolButton>("es"));
        QTRY_COMPARE(desk.actions().restart->text(), "Reiniciar");
        QTRY_VERIFY(drawsText(desk, "salta"));
        QTRY_VERIFY(desk.find<LessonText>().toPlainText().contains("velocidad"));
        QTRY_VERIFY(desk.editor().text().contains("La gravedad"));
        QTRY_VERIFY(
            desk.find<Slider>({}, &desk.row("GRAVITY")).accessibleDescription().contains("suelo"));
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().at(0)->text().remove('&'),
                 "Cancelar");

        QCOMPARE(desk.document().text(), source);
        QVERIFY(restarts.isEmpty() && desk.session().tick() == tick);
        QCOMPARE(desk.find<LessonPane>().section(), "gravity");
        QCOMPARE(desk.find<LessonText>().place(), 1);
        QTRY_VERIFY(desk.editor().isInSight(sectionNamed(desk, "gravity").firstLine));
        QCOMPARE(desk.workspace().get(settings::language), "es");

        desk.key("F1");
        QTRY_VERIFY(desk.window().findChild<HelpPage*>());
        QVERIFY(desk.find<Prose>({}, &desk.find<HelpPage>()).toPlainText().contains("pantalla"));
    }

    void zoomThemeAndPaneSizesAreRemembered() {
        Desk desk("runner");
        const int before = desk.viewport().width();
        desk.moveMouse(*desk.find<Panes>().handle(1));
        desk.xdotool({"mousedown", "1", "mousemove_relative", "--", "-100", "0", "mouseup", "1"});
        QTRY_COMPARE(desk.viewport().width(), before - 100);
        desk.key("ctrl+plus");
        desk.actions().darkTheme->trigger();
        const Setting<int> share{"narrow.play", 0};
        QTRY_VERIFY(desk.workspace().get(share) > 0); // a drag is kept once it settles
        QTRY_COMPARE(desk.workspace().get(settings::zoom), 1);
        desk.reopen();
        QCOMPARE_LE(std::abs(desk.viewport().width() - (before - 100)), 3);
        QVERIFY(zoomed(100) > 100 && &Theme::present() == &Theme::dark());
        Theme::light().apply(0);
    }
};

PALANCA_TEST(ReadingTest)
#include "ReadingTest.moc"
