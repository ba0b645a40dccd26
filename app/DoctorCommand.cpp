#include "DoctorCommand.h"

#include "content/workspace/Workspace.h"

#include <QJsonArray>
#include <QJsonObject>

namespace palanca {

QString DoctorCommand::summary() const {
    return tr("Try OpenGL, sound, a build and a save, and say how to mend what fails.");
}

Command::Syntax DoctorCommand::syntax() const {
    return {
        .arguments = tr("[OPTION…]"),
        .options = {{"workspace", tr("Try saving in this folder."), tr("FOLDER")}, jsonOption()}};
}

ExitStatus DoctorCommand::run(const QCommandLineParser& call, Language /*language*/) {
    const QString folder =
        call.isSet("workspace") ? call.value("workspace") : Workspace::usualFolder();
    const std::vector<std::function<Diagnosis()>> trials{
        Doctor::tryOpenGl,     Doctor::trySound,
        Doctor::tryBuilding,   [&folder] { return Doctor::trySaving(Workspace::placeOf(folder)); },
        Doctor::tryRoomFile,   Doctor::trySandbox,
        Doctor::tryWebBuilding};

    const bool forPeople = !call.isSet("json");
    if (forPeople) print(Doctor::describeComputer().join('\n'));
    QJsonArray json;
    int failures = 0;
    for (const auto& trial : trials) {
        const Diagnosis diagnosis = trial();
        if (!diagnosis.works() && !diagnosis.isOptional) failures++;
        if (forPeople) printForPeople(diagnosis);
        json << QJsonObject{{"check", diagnosis.check},
                            {"passed", diagnosis.works()},
                            {"message", diagnosis.found},
                            {"remedy", diagnosis.remedy}};
    }
    if (forPeople)
        print('\n' + (failures == 0 ? tr("This computer is ready for a class.")
                                    : tr("Things to mend: %1.").arg(failures)));
    else
        printJson(json);
    return failures == 0 ? ExitStatus::Fine : ExitStatus::GameFailed;
}

void DoctorCommand::printForPeople(const Diagnosis& diagnosis) {
    print('\n' + (diagnosis.works() ? tr("✓ %1: works") : tr("✗ %1: fails")).arg(diagnosis.title));
    for (const QString& line : diagnosis.found.split('\n')) print("  " + line);
    if (!diagnosis.works()) print("  " + tr("What to do: %1").arg(diagnosis.remedy));
}

} // namespace palanca
