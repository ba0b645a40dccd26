#include "content/lesson/Experiment.h"

#include "engine/render/AssetFile.h"
#include "engine/run/InputFile.h"
#include "engine/run/SavedRun.h"

#include <QUrlQuery>

namespace palanca {

Result<Experiment> Experiment::read(const QString& link, const QString& gameFolder,
                                    const SourceDocument& document) {
    const QUrl url(link);
    const QUrlQuery query(url);
    const QString name = url.path();
    if (std::holds_alternative<AssetProblem>(readAsset(gameFolder, name, InputFile::sizeLimit)))
        return Error{
            tr("The experiment's recording “%1” cannot be read from the game's folder.").arg(name)};
    Result<SavedRun> saved = SavedRun::read(gameFolder + '/' + name, document.constants());
    if (!saved) return saved.error();

    bool hasTick = false;
    const Tick tick = query.queryItemValue("tick").toInt(&hasTick);
    const Tick end = saved->end();
    if (!hasTick || tick < 0 || tick > end)
        return Error{tr("The experiment's link needs a tick from 0 to %1.").arg(end)};
    const QString slider = query.queryItemValue("slider");
    if (!document.constant(slider.toStdString()))
        return Error{
            tr("The experiment needs the constant “%1”, which is not in the code.").arg(slider)};

    saved->recording.fillStartingValues(valuesOf(findConstants(document.original())));
    return Experiment{std::move(saved->recording), tick, end, slider.toStdString(),
                      query.queryItemValue("follow", QUrl::FullyDecoded).toStdString()};
}

bool Experiment::setUp(SourceDocument& document, Session& session) const {
    Assignments changes = recording.valuesAt(tick);
    std::erase_if(changes, [&document](const Assignment& value) {
        const Constant* constant = document.constant(value.name);
        return !constant || constant->value == value.value;
    });
    if (!changes.empty()) document.setValues(changes);
    session.open(recording, tick, end);
    return !changes.empty();
}

} // namespace palanca
