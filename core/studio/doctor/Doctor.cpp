#include "studio/doctor/Doctor.h"

#include "content/workspace/Room.h"
#include "course/classroom/Sandbox.h"
#include "engine/devices/AudioOutput.h"
#include "engine/run/FaultText.h"
#include "engine/run/Replay.h"
#include "system/Advice.h"
#include "system/Confinement.h"
#include "system/Files.h"
#include "system/Installation.h"
#include "system/OperatingSystem.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QThread>

namespace palanca {
namespace {

constexpr int openGlPatienceMs = 20'000;

/// Its number is new each time, so that no cached build can stand in for the compiler.
QString gameThatReports(int number) {
    return QString("#include \"palanca.h\"\n#include <vector>\n"
                   "struct Game { std::vector<int> numbers; };\n"
                   "void update(Game& game, const Input&) { game.numbers.push_back(%1); }\n"
                   "void draw(const Game&, Canvas&) {}\n"
                   "void inspect(const Game& game, Inspector& show) {\n"
                   "    for (int number : game.numbers) show.number(\"number\", number);\n}\n")
        .arg(number);
}

} // namespace

QStringList Doctor::describeComputer() {
    return {QString("Palanca %1, Qt %2").arg(QCoreApplication::applicationVersion(), qVersion()),
            tr("Program: %1").arg(QCoreApplication::applicationFilePath()),
            tr("System: %1, %2, cores: %3")
                .arg(QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture())
                .arg(QThread::idealThreadCount()),
            tr("Date: %1").arg(QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm"))};
}

Diagnosis Doctor::tryOpenGl() {
    if (!os::hasDisplay())
        return {"opengl", "OpenGL", tr("There is no display to try it on."),
                tr("Run this again from a terminal on the computer's desktop.")};
    const Result<QString> renderer = drawInAChildProcess();
    if (renderer) return {"opengl", "OpenGL", tr("Drew a picture with %1.").arg(*renderer)};
    return {"opengl", "OpenGL", renderer.error().message, Advice::onGraphics()};
}

/// A broken driver can crash or hang whatever loads it.
Result<QString> Doctor::drawInAChildProcess() {
    QProcess trial;
    startConfined(trial, installation::openGlTrial(), {}, {});
    const bool ended = trial.waitForFinished(openGlPatienceMs);
    if (ended && trial.exitStatus() == QProcess::NormalExit && trial.exitCode() == 0)
        return QString::fromUtf8(trial.readAllStandardOutput()).trimmed();
    const QString words =
        ended ? QString::fromUtf8(trial.readAllStandardError()).trimmed() : trial.errorString();
    endWithChildren(trial);
    return Error{(tr("OpenGL could not draw a picture.") + '\n' + words.left(600)).trimmed()};
}

Diagnosis Doctor::trySound() {
    if (AudioOutput::probe()) return {"sound", tr("Sound"), tr("Opened an audio device.")};
    return {"sound", tr("Sound"), tr("No audio device could be opened."), Advice::onSound()};
}

Diagnosis Doctor::tryBuilding() {
    const QString title = tr("Building");
    if (Toolchain::findCompiler().isEmpty())
        return {"build", title, tr("There is no C++ compiler."),
                tr("Playing and sliders work, but changing the code does not. Install it with: %1")
                    .arg(Advice::compilerInstaller())};
    if (const Failure failure = buildAndPlay())
        return {"build", title, failure->message,
                tr("Check that the disk has free space, or install the compiler again with: %1")
                    .arg(Advice::compilerReinstaller())};
    return {"build", title,
            tr("Built a game with %1, and played it.").arg(Toolchain::findCompiler())};
}

Failure Doctor::buildAndPlay() {
    const int number = QRandomGenerator::global()->bounded(1 << 24);
    const BuildResult result = Builder::buildAndWait(gameThatReports(number).toStdString());
    if (const auto* error = std::get_if<Error>(&result)) return *error;
    if (const auto* errors = std::get_if<CompileErrors>(&result))
        return Error{(tr("The compiler refused a correct game.") + '\n' + errors->output.left(600))
                         .trimmed()};

    const auto& built = std::get<Built>(result);
    const Reply reply = Replay(built, {}).goTo(1, false);
    if (const auto* fault = std::get_if<Fault>(&reply)) return Error{FaultText::explain(*fault)};
    const auto& numbers = std::get<Frame>(reply).report.numbers;
    if (numbers.size() == 1 && numbers.front().value == number) return std::nullopt;
    return Error{tr("The game that was built gave a wrong result.")};
}

Diagnosis Doctor::tryWebBuilding() {
    const std::string source =
        gameThatReports(QRandomGenerator::global()->bounded(1 << 24)).toStdString();
    const BuildResult result = Builder::buildAndWait(source, Flavour::Web);
    if (std::holds_alternative<Built>(result))
        return {"web", tr("Web pages"),
                tr("Built a game for the web with %1.").arg(Toolchain::findCompiler(Flavour::Web))};
    const auto* error = std::get_if<Error>(&result);
    return {"web", tr("Web pages"), tr("Changed code cannot be built for the web."),
            tr("The stock games and the templates can still be shared, however they are tuned.") +
                ' ' +
                (error ? error->message
                       : tr("For the rest, install: %1").arg(Advice::webToolsInstaller())),
            true};
}

Diagnosis Doctor::trySaving(const QString& workspaceFolder) {
    const QByteArray text = QByteArray::number(QRandomGenerator::global()->generate64());
    const QString path = workspaceFolder + "/doctor-" + QString::fromLatin1(text);
    const Failure failure = Files::write(path, text);
    const Result<QByteArray> read = failure ? Result<QByteArray>(*failure) : Files::read(path);
    QFile::remove(path);
    if (read && *read == text)
        return {"save", tr("Saving"),
                tr("Saved a file in “%1”, and read it back.").arg(workspaceFolder)};
    return {"save", tr("Saving"),
            read ? tr("A file was saved, and read back differently.") : read.error().message,
            tr("Let this user write to “%1”, and check that its disk has free space. Or start "
               "Palanca with --workspace and another folder.")
                .arg(workspaceFolder)};
}

Diagnosis Doctor::tryRoomFile() {
    const QString title = tr("The room's settings");
    const QString path = Room::path();
    if (const Result<Room> room = Room::read(path); !room)
        return {"room", title, room.error().message,
                tr("Mend that file, or remove it. Until then none of it is used.")};
    return {"room", title,
            path.isEmpty() ? tr("There is no room.json, and none is needed.")
                           : tr("Read “%1”.").arg(path)};
}

Diagnosis Doctor::trySandbox() {
    const Failure failure = Sandbox(Sandbox::Protection::Bubblewrap).probe();
    if (!failure) return {"sandbox", tr("Grading safely"), tr("Started bubblewrap.")};
    return {"sandbox", tr("Grading safely"), failure->message, Advice::onSandbox(failure->message),
            true};
}

} // namespace palanca
