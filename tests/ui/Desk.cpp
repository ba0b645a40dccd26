#include "Desk.h"

#include "content/workspace/Consent.h"

#include <QProcess>
#include <QScreen>

namespace palanca::test {

Desk::Desk(const QString& game, Language language) {
    m_translator.use(language);
    open(game);
}

Desk::~Desk() {
    m_window.reset();
    m_translator.use(Language::English);
}

void Desk::open(const QString& game) {
    m_workspace = std::make_unique<Workspace>(m_folder.filePath("José Muñoz/Mis juegos"));
    m_window = std::make_unique<MainWindow>(*m_workspace, m_translator);
    m_window->setWindowState(Qt::WindowNoState);
    m_window->setGeometry(0, 30, 1366, 740);
    if (!game.isEmpty()) {
        consent::give(*m_workspace, *GameFolder::find(game));
        m_window->openGame(*GameFolder::find(game));
    }
    m_window->resume();
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get(), deskPatience))
        abandon("The window never became active");
    // Or Qt could take its first click and the last window's last for a double click.
    moveMouse(*m_window, QPoint(1, 1));
    if (m_window->findChild<Workbench*>()) waitForGame();
}

void Desk::reopen() {
    m_window->close();
    m_window.reset();
    open({});
}

void Desk::waitForGame() {
    const auto hasAnswered = [this] {
        return m_window->findChild<Workbench*>() &&
               (session().hasFrame() || session().fault() ||
                game().build().state() == LiveBuild::State::Broken);
    };
    if (!QTest::qWaitFor(hasAnswered, deskPatience)) abandon("The game never showed");
}

double Desk::value(const std::string& constant) {
    const Constant* found = document().constant(constant);
    if (!found) abandon("No constant " + QString::fromStdString(constant));
    return found->value;
}

double Desk::reported(const std::string& number) {
    for (const Report::Number& entry : session().frame().report.numbers)
        if (entry.name == number) return entry.value;
    abandon("No number " + QString::fromStdString(number));
}

int Desk::presses(GameKey key) {
    return int(std::ranges::count_if(session().recording().events, [key](const Event& event) {
        return event.kind == Event::Kind::Press && event.key == key;
    }));
}

void Desk::waitTicks(Tick ticks) {
    const Tick goal = session().tick() + ticks;
    if (!QTest::qWaitFor([&] { return session().tick() >= goal; }, deskPatience / 4))
        abandon("The game is not advancing");
}

void Desk::moveMouse(QWidget& widget, std::optional<QPoint> point) {
    // A click passes through the window manager, so what the last one opens may not be there yet.
    if (!QTest::qWaitFor([&widget] { return widget.isVisible(); }, deskPatience))
        abandon("The mouse cannot go to a hidden " + QString(widget.metaObject()->className()));
    const auto place = [&] {
        QCoreApplication::processEvents(); // any layout that is due
        return widget.mapToGlobal(point.value_or(widget.rect().center())) *
               widget.devicePixelRatioF();
    };
    QPoint reached;
    do {
        reached = place();
        xdotool({"mousemove", QString::number(reached.x()), QString::number(reached.y())});
    } while (place() != reached);
}

void Desk::click(QWidget& widget, std::optional<QPoint> point) {
    moveMouse(widget, point);
    xdotool({"click", "1"});
}

void Desk::drag(QWidget& widget, double from, double to) {
    constexpr int steps = 4;
    for (int step = 0; step <= steps; step++) {
        moveMouse(widget,
                  QPoint(qRound(std::lerp(from, to, double(step) / steps) * (widget.width() - 1)),
                         widget.height() / 2));
        if (step == 0) xdotool({"mousedown", "1"});
    }
    xdotool({"mouseup", "1"});
}

void Desk::xdotool(const QStringList& arguments) {
    QProcess process;
    process.start("xdotool", arguments);
    const bool ended =
        QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, deskPatience);
    if (!ended || process.error() == QProcess::FailedToStart || process.exitCode() != 0)
        abandon("xdotool failed: " + arguments.join(' '));
    QGuiApplication::sync(); // a round trip to the server, so that its events have arrived
}

QImage Desk::screenshot(QWidget& widget) {
    const QPoint corner = widget.mapToGlobal(QPoint());
    return widget.screen()
        ->grabWindow(0, corner.x(), corner.y(), widget.width(), widget.height())
        .toImage();
}

} // namespace palanca::test
