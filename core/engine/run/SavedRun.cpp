#include "engine/run/SavedRun.h"

#include "engine/run/InputFile.h"
#include "system/Files.h"

#include <QRegularExpression>

namespace palanca {

Failure SavedRun::write(const QString& path, const Run& run) {
    const Tick end = run.crash.value_or(run.length);
    Recording recording = run.recording;
    recording.discardAfter(end);
    return Files::write(path,
                        "# ticks " + std::to_string(end) + '\n' + InputFile::format(recording));
}

Result<SavedRun> SavedRun::read(const QString& path, const std::vector<Constant>& constants,
                                IfBlank ifBlank) {
    const Result<std::string> text = Files::readText(path, InputFile::sizeLimit);
    if (!text) return text.error();
    if (ifBlank == IfBlank::Refuse && text->find_first_not_of(" \t\r\n") == std::string::npos)
        return Error{tr("“%1” is empty: there is no recording in it.").arg(path)};
    Result<Recording> recording = InputFile::parse(*text, path, constants);
    if (!recording) return recording.error();

    static const QRegularExpression comment(R"(^#[ \t]*ticks[ \t]+(\d+)[ \t]*$)",
                                            QRegularExpression::MultilineOption);
    const QString whole = QString::fromStdString(*text);
    const QRegularExpressionMatch match = comment.match(whole);
    if (!match.hasMatch()) return SavedRun{std::move(*recording)};
    bool valid = false;
    const Tick ticks = match.captured(1).toInt(&valid);
    if (valid && ticks <= mostTicks) return SavedRun{std::move(*recording), ticks};
    const qsizetype line = QStringView(whole).left(match.capturedStart()).count(u'\n') + 1;
    return Error{tr("%1, line %2: A recording can last %3 ticks at most.")
                     .arg(path, QString::number(line), QString::number(mostTicks))};
}

Tick SavedRun::end() const {
    const Tick last = recording.events.empty() ? 0 : recording.events.back().tick;
    constexpr Tick aftermath = 3 * ticksPerSecond;
    return ticks.value_or(std::min(last, mostTicks - aftermath) + aftermath);
}

QStringList SavedRun::fixedOtherwiseIn(const std::vector<Constant>& built) const {
    QStringList names;
    for (const Assignment& value : recording.valuesAt(0)) {
        const Constant* constant = findByName(built, value.name);
        if (constant && !constant->live && constant->value != value.value)
            names << QString::fromStdString(value.name);
    }
    return names;
}

} // namespace palanca
