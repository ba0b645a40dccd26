#include "CheckCommand.h"
#include "ConstantsCommand.h"
#include "DoctorCommand.h"
#include "ExportCommand.h"
#include "GradeCommand.h"
#include "LessonCommand.h"
#include "ListCommand.h"
#include "NewCommand.h"
#include "PlayCommand.h"
#include "PlaytestCommand.h"
#include "RunCommand.h"
#include "SetCommand.h"
#include "SolveCommand.h"
#include "TraceCommand.h"
#include "WindowCommand.h"
#include "engine/render/BundledFonts.h"
#include "system/OperatingSystem.h"

#include <QAccessible>
#include <QApplication>
#include <QFontDatabase>
#include <QLoggingCategory>
#include <QThreadPool>

using namespace palanca;

namespace {

using Commands = std::vector<std::unique_ptr<Command>>;

Commands allCommands(Translator& translator) {
    Commands commands;
    commands.push_back(std::make_unique<ListCommand>());
    commands.push_back(std::make_unique<NewCommand>());
    commands.push_back(std::make_unique<PlayCommand>(translator));
    commands.push_back(std::make_unique<LessonCommand>());
    commands.push_back(std::make_unique<ConstantsCommand>());
    commands.push_back(std::make_unique<SetCommand>());
    commands.push_back(std::make_unique<RunCommand>());
    commands.push_back(std::make_unique<TraceCommand>());
    commands.push_back(std::make_unique<PlaytestCommand>());
    commands.push_back(std::make_unique<SolveCommand>());
    commands.push_back(std::make_unique<CheckCommand>());
    commands.push_back(std::make_unique<GradeCommand>());
    commands.push_back(std::make_unique<ExportCommand>());
    commands.push_back(std::make_unique<DoctorCommand>());
    return commands;
}

/// What must be known before Qt starts: the rest is for the command itself to parse.
struct FirstLook {
    QString language;
    qsizetype firstWord = -1;
    bool onlyAsks = false;
};

FirstLook lookAt(const QStringList& arguments) {
    FirstLook look;
    for (qsizetype i = 0; i < arguments.size(); i++) {
        const QString& argument = arguments[i];
        if (argument == "--lang") look.language = arguments.value(i + 1);
        if (argument.startsWith("--lang=")) look.language = argument.section('=', 1);
        if (argument == "--help" || argument == "-h" || argument == "--version")
            look.onlyAsks = true;
        if (argument == "--lang" || argument == "--workspace")
            i++;
        else if (look.firstWord < 0 && !argument.startsWith('-'))
            look.firstWord = i;
    }
    return look;
}

/// The first widgets would wait for each of these in turn. Here the fonts get a core of their own.
void loadWhatWidgetsNeed() {
    QThreadPool::globalInstance()->start([] { QFontDatabase::families(); });
    QAccessible::isActive();
}

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv, bool opensWindow,
                                                  bool drawsText) {
    QLoggingCategory::setFilterRules(
        "default.warning=false"); // such as XDG_RUNTIME_DIR being unset
    std::unique_ptr<QCoreApplication> application;
    if (opensWindow) {
        QApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
        application = std::make_unique<QApplication>(argc, argv);
        loadWhatWidgetsNeed();
    } else if (drawsText) {
        os::goWithoutDisplay();
        application = std::make_unique<QGuiApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    if (opensWindow || drawsText) addBundledFonts();
    QLoggingCategory::setFilterRules({});
    QCoreApplication::setApplicationName("palanca");
    QCoreApplication::setApplicationVersion(PALANCA_VERSION);
    return application;
}

int runProgram(int argc, char** argv) {
    os::beginProgram();
    QStringList arguments(argv + 1, argv + argc);
    const FirstLook look = lookAt(arguments);

    Translator translator;
    const Commands commands = allCommands(translator);
    const auto named = std::ranges::find(commands, arguments.value(look.firstWord), &Command::name);
    const bool opensWindow = (named == commands.end() || (*named)->opensWindow()) &&
                             !look.onlyAsks && WindowCommand::hasDisplay();
    int qtArgumentCount = 1; // Qt has options of its own, which are not ours to offer
    const bool drawsText = named != commands.end() && (*named)->drawsText(arguments);
    const auto application = makeApplication(qtArgumentCount, argv, opensWindow, drawsText);

    const Language language = languageOrSystem(look.language);
    translator.use(language);
    if (named != commands.end()) {
        arguments.removeAt(look.firstWord);
        return int((*named)->execute(arguments, language));
    }
    std::vector<const Command*> others;
    for (const auto& command : commands) others.push_back(command.get());
    WindowCommand window(translator, others);
    if (const Failure failure = window.checkFirstWord(arguments.value(look.firstWord)))
        return int(Command::fail(*failure));
    return int(window.execute(arguments, language));
}

} // namespace

int main(int argc, char* argv[]) { return os::endProgram(runProgram(argc, argv)); }
