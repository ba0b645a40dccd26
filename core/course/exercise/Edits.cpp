#include "course/exercise/Edits.h"

#include "engine/run/Assignment.h"
#include "system/Files.h"

namespace palanca {
namespace {

constexpr int newestEditsVersion = 1;

/// Spacing does not count, so a change of indentation breaks no solution.
std::vector<qsizetype> placesOfLines(const QStringList& wanted, const QStringList& source) {
    const auto alike = [](const QString& a, const QString& b) {
        return a.simplified() == b.simplified();
    };
    std::vector<qsizetype> places;
    for (qsizetype first = 0; first + wanted.size() <= source.size(); first++)
        if (std::equal(wanted.begin(), wanted.end(), source.begin() + first, alike))
            places.push_back(first);
    return places;
}

} // namespace

Result<Edits> Edits::read(const QString& path) {
    const Result<std::string> text = Files::readText(path);
    if (!text) return text.error();
    return parse(QString::fromStdString(*text), path);
}

Result<Edits> Edits::parse(const QString& text, const QString& fileName) {
    Edits result{fileName, {}};
    int step = 1;
    int number = 0;
    bool inEdit = false;
    for (const QString& line : text.split('\n')) {
        number++;
        const qsizetype mark = line.trimmed().isEmpty() ? -1 : QString(" -+").indexOf(line[0]);
        if (mark >= 0) {
            if (!inEdit) result.edits.push_back({step, number});
            result.edits.back().lines.push_back({Line::Kind(mark), line.mid(1)});
        } else if (Failure failure = result.readCommand(line.simplified(), number, step)) {
            return *failure;
        }
        inEdit = mark >= 0;
    }
    if (result.edits.empty()) return result.errorAt(1, tr("There is no edit in this file."));
    return result;
}

Failure Edits::readCommand(const QString& line, int number, int& step) {
    if (line.isEmpty() || line.startsWith('#')) return {};
    const QString word = line.section(' ', 0, 0);
    const QString rest = line.section(' ', 1);
    if (word == "set") {
        edits.push_back({step, number, {}, rest});
    } else if (word == "step" && rest.toInt() >= step) {
        step = rest.toInt();
    } else if (word == "step") {
        return errorAt(number, tr("Steps are numbered from 1, in order."));
    } else if (word != "version" || rest.toInt() < 1) {
        return errorAt(number, tr("Start a line with + to add it, with - to remove it, or with a "
                                  "space to say where."));
    } else if (rest.toInt() > newestEditsVersion) {
        return errorAt(number, tr("These edits need a newer Palanca."));
    }
    return {};
}

Edits Edits::ofValues(const QString& values, const QString& fileName, int line) {
    Edits result{fileName, {}};
    for (const QString& assignment : values.split(','))
        result.edits.push_back({1, line, {}, assignment});
    return result;
}

Edits Edits::upToStep(int step) const {
    Edits part = *this;
    std::erase_if(part.edits, [step](const Edit& edit) { return edit.step > step; });
    return part;
}

Result<std::string> Edits::appliedTo(std::string source) const {
    for (const Edit& edit : edits) {
        const Result<std::string> edited = apply(edit, source);
        if (!edited) return errorAt(edit.line, edited.error().message);
        source = *edited;
    }
    return source;
}

Result<std::string> Edits::apply(const Edit& edit, const std::string& source) {
    if (edit.lines.empty()) {
        const Result<Assignment> value = Assignment::parse(edit.assignment, findConstants(source));
        if (!value) return value.error();
        return withValues(source, {*value});
    }
    QStringList wanted;
    for (const Line& line : edit.lines)
        if (line.kind != Line::Kind::Added) wanted << line.text;
    QStringList lines = QString::fromStdString(source).split('\n');
    const std::vector<qsizetype> places = placesOfLines(wanted, lines);
    if (places.empty()) return Error{tr("The game does not have these lines, in this order.")};
    if (places.size() > 1)
        return Error{tr("This edit fits in several places. Add a line of the game that says where, "
                        "starting with a space.")};

    qsizetype at = places.front();
    for (const Line& line : edit.lines) {
        if (line.kind == Line::Kind::Added) lines.insert(at, line.text);
        if (line.kind == Line::Kind::Removed)
            lines.removeAt(at);
        else
            at++;
    }
    return lines.join('\n').toStdString();
}

Error Edits::errorAt(int line, const QString& message) const {
    return {QString("%1:%2: %3").arg(fileName, QString::number(line), message)};
}

} // namespace palanca
