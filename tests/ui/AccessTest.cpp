#include "Tour.h"
#include "kit/look/Theme.h"
#include "system/Files.h"

#include <QAccessible>
#include <QProcess>
#include <QScreen>
#include <QWindow>

using namespace palanca;
using namespace palanca::test;

namespace {

/// One warning each, since Qt Test cuts a long message short.
bool isFreeOf(QStringList complaints) {
    complaints.removeDuplicates();
    for (const QString& complaint : complaints) qWarning().noquote() << complaint;
    return complaints.isEmpty();
}

QStringList clippingOnATour(Desk& desk, QSize screen) {
    const QSize room = screen - QSize(0, 60); // a title bar and a task bar
    desk.window().resize(room);
    if (!QTest::qWaitFor(
            [&] { return desk.window().windowHandle()->size() == desk.window().size(); },
            deskPatience))
        abandon("The window never took its size");
    settleLayouts();
    QStringList complaints;
    tour(desk, [&](QWidget& window, const QString& where) {
        if (window.size().boundedTo(room) != window.size())
            complaints << QString("%1: %2×%3 is too large")
                              .arg(where)
                              .arg(window.width())
                              .arg(window.height());
        // The window manager takes its time to give a new dialog its size.
        (void)QTest::qWaitFor([&window] { return clippedIn(window).isEmpty(); }, 3000);
        for (const QString& widget : clippedIn(window)) complaints << where + ": " + widget;
    });
    return complaints;
}

/// As WCAG 2 defines it. It does not depend on hue.
double contrastBetween(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF());
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

bool differsWithoutColor(const QImage& one, const QImage& other) {
    int pixels = 0;
    for (int y = 0; y < std::min(one.height(), 40); y++)
        for (int x = 0; x < std::min(one.width(), 40); x++)
            pixels += contrastBetween(one.pixelColor(x, y), other.pixelColor(x, y)) >= 3;
    return pixels >= 20;
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { Theme::light().apply(0); }

    void everyControlHasANameThatFollowsTheLanguage() {
        Desk desk("horror");
        QStringList complaints;
        QSet<QString> english;
        tour(desk, [&](QWidget& window, const QString& where) {
            for (QWidget* control : focusableIn(window)) {
                if (spokenName(*control).isEmpty())
                    complaints << where + ": unnamed " + describeWidget(*control);
                english << spokenName(*control);
            }
        });

        // Names from the code, and words that Spanish shares, stay as they are.
        const QString shared =
            QString::fromUtf8(*Files::read(PALANCA_SOURCE_DIR "/translations/palanca_es.ts"));
        for (const Constant& constant : desk.document().constants())
            english.remove(QString::fromStdString(constant.name));
        english -= {"", "Español", "English", "Palanca", "HTML:", "Sat:", "Val:"};
        desk.find<QToolButton>("es").click();
        tour(desk, [&](QWidget& window, const QString& where) {
            for (QWidget* control : focusableIn(window))
                if (const QString name = spokenName(*control);
                    english.contains(name) && !shared.contains("<translation>" + name + '<'))
                    complaints << where + ": still in English " + describeWidget(*control);
        });
        QVERIFY(english.size() > 50);
        QVERIFY(isFreeOf(complaints));
    }

    void slidersAreReadAsWhatTheyStandFor() {
        Desk desk("horror", Language::Spanish);
        QAccessibleInterface* speed =
            QAccessible::queryAccessibleInterface(&desk.find<Slider>({}, &desk.row("SPEED")));
        desk.document().setValues({{"SPEED", 97.5}});
        QTRY_COMPARE(speed->text(QAccessible::Value), "97.5 px/s");
        QCOMPARE(speed->valueInterface()->minimumValue(), 20.0);
        speed->valueInterface()->setCurrentValue(300);
        QCOMPARE(desk.value("SPEED"), 300);

        desk.waitTicks(30);
        desk.session().seek(30);
        const QAccessibleInterface* timeline =
            QAccessible::queryAccessibleInterface(&desk.find<QSlider>({}, &desk.find<GamePane>()));
        QTRY_COMPARE(timeline->text(QAccessible::Value), "0:00,50");
    }

    void focusAndSwitchesShowWithoutColour() {
        Desk desk("snake");
        desk.session().pause();
        QStringList complaints;
        const auto look = [&desk](QWidget* control) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return desk.window()
                .grab({control->mapTo(&desk.window(), QPoint()), control->size()})
                .toImage();
        };
        for (QWidget* control : focusableIn(desk.window())) {
            desk.window().setFocus();
            const QImage plain = look(control);
            if (control->visibleRegion() != control->rect() &&
                !control->inherits("QAbstractScrollArea"))
                continue;
            control->setFocus(Qt::TabFocusReason);
            if (!differsWithoutColor(plain, look(control))) complaints << describeWidget(*control);
        }
        QVERIFY(isFreeOf(complaints));

        QToolButton* toggle = toolButton(&desk.window());
        toggle->setCheckable(true);
        toggle->show();
        const QImage off = look(toggle);
        toggle->setChecked(true);
        QVERIFY(differsWithoutColor(off, look(toggle)));
    }

    void textStandsOutInBothThemes() {
        for (const Theme& theme : {Theme::light(), Theme::dark()})
            for (const QColor& ink :
                 {theme.text, theme.muted, theme.accent, theme.error, theme.warning, theme.success,
                  theme.keyword, theme.type, theme.number, theme.string, theme.comment})
                for (const QColor& paper : {theme.pane, theme.raised, theme.accentWash})
                    QVERIFY2(contrastBetween(ink, paper) >= 4.5,
                             qPrintable(ink.name() + " on " + paper.name()));
    }

    void nothingClipsInSpanishOnASmallLaptop() {
        Desk desk("horror", Language::Spanish);
        QVERIFY(isFreeOf(clippingOnATour(desk, {1366, 768})));
    }

    void aLongPageOpensAtItsTop() {
        Prose page(nullptr);
        page.showMarkdown(QString("A line.\n\n").repeated(200));
        page.show();
        settleLayouts();
        QCOMPARE(page.place(), 0.0);
    }

    void oneShortcutMakesEverythingLargeAndNothingClips() {
        Desk desk("horror", Language::Spanish);
        desk.session().pause();
        desk.key("ctrl+plus");
        QTRY_COMPARE(desk.workspace().get(settings::zoom), 1);
        const auto heights = [&desk] {
            settleLayouts();
            return QList<int>{desk.editor().cellAt(0).height(), desk.row("SPEED").height(),
                              desk.find<LessonText>().document()->defaultFont().pixelSize()};
        };
        const QList<int> before = heights();
        desk.key("ctrl+shift+p");
        for (int i = 0; i < before.size(); i++) QTRY_VERIFY(heights()[i] > 1.2 * before[i]);
        QVERIFY(isFreeOf(clippingOnATour(desk, {1366, 768})));
        desk.actions().projector->trigger();
        QTRY_COMPARE(heights(), before);
    }

    /// Qt reads the scale as it starts, so this test runs itself again.
    void nothingClipsInSpanishOnFullHdAtDoubleScale() {
        if (qEnvironmentVariable("QT_SCALE_FACTOR") == "2") {
            Desk desk("horror", Language::Spanish);
            QCOMPARE(desk.window().devicePixelRatio(), 2);
            QVERIFY(isFreeOf(clippingOnATour(desk, QSize(1920, 1080) / 2)));
            return;
        }
        QProcess again;
        again.setProcessChannelMode(QProcess::ForwardedChannels);
        again.start("env", {"QT_SCALE_FACTOR=2", QCoreApplication::applicationFilePath(),
                            "AccessTest", QTest::currentTestFunction()});
        QVERIFY(again.waitForFinished(250'000));
        QVERIFY(again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0);
    }
};

PALANCA_TEST(AccessTest)
#include "AccessTest.moc"
