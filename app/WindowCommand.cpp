#include "WindowCommand.h"

#include "content/game/CourseFolder.h"
#include "course/classroom/HandIn.h"
#include "shell/setwork/Homework.h"
#include "shell/window/LearnerWindow.h"
#include "system/Names.h"
#include "system/Nearest.h"
#include "system/OperatingSystem.h"

#include <QApplication>
#include <QDir>

namespace palanca {

QString WindowCommand::summary() const {
    return tr("Open the window. GAME is the id of a stock game, a folder with a game.cpp, or the "
              "file of an assignment, a hand-in or marks.");
}

bool WindowCommand::hasDisplay() {
    return os::hasDisplay() || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

Command::Syntax WindowCommand::syntax() const {
    QString commands = tr("Commands, each with its own --help:");
    for (const Command* command : m_others)
        commands += "\n  " + command->name().leftJustified(22) + command->summary();
    return {tr("[GAME] [--workspace FOLDER]"),
            0,
            1,
            {{"workspace", tr("Keep the learner's work in this folder."), tr("FOLDER")},
             {"version", tr("Show the version.")}},
            commands};
}

ExitStatus WindowCommand::run(const QCommandLineParser& call, Language /*language*/) {
    if (call.isSet("version")) {
        print("Palanca " + QCoreApplication::applicationVersion());
        return ExitStatus::Fine;
    }
    std::optional<GameFolder> game;
    const QString named = call.positionalArguments().value(0);
    const bool isFile =
        (hasSuffix(named, HandIn::suffix) || Homework::canOpen(named)) && QFileInfo(named).isFile();
    const bool isCourse =
        !named.isEmpty() && !GameFolder::stockWithId(named) && CourseFolder::isOne(named);
    if (const Result<CourseFolder> course = CourseFolder::open(named); isCourse && !course)
        return fail(course.error());
    for (const QString& word : isFile || isCourse ? QStringList() : call.positionalArguments()) {
        const Result<GameFolder> found = GameFolder::find(word);
        if (!found) return fail(found.error());
        game = *found;
    }
    if (!qobject_cast<QApplication*>(QCoreApplication::instance()))
        return fail({tr("There is no display to open the window on. The commands need none: see "
                        "palanca --help.")});

    LearnerWindow learnerWindow(m_translator, call.value("workspace"),
                                languageFromCode(call.value("lang")));
    const bool isOpen = learnerWindow.open([&](MainWindow& window) {
        if (game) window.openGame(*game);
        if (isCourse) window.openAnew(named);
        if (isFile) window.openFile(named);
    });
    if (isOpen) QApplication::exec();
    return ExitStatus::Fine;
}

Failure WindowCommand::checkFirstWord(const QString& word) const {
    if (word.isEmpty() || QFileInfo::exists(word) ||
        QDir::fromNativeSeparators(word).contains('/') || GameFolder::find(word))
        return std::nullopt;
    QStringList names;
    for (const Command* command : m_others) names << command->name();
    for (const GameFolder& game : GameFolder::shipped()) names << game.id;
    return Error{tr("“%1” is not a command, a game or a folder. The nearest name is “%2”.")
                     .arg(word, nearestName(word, names))};
}

} // namespace palanca
