#include "course/exercise/PredictionRun.h"

#include "engine/run/FaultText.h"
#include "syntax/tree/SyntaxTree.h"
#include "system/Await.h"

#include <QTimer>

namespace palanca {
namespace {

DrawList withoutLineNumbers(DrawList picture) {
    for (Shape& shape : picture.shapes) shape.line = 0;
    return picture;
}

/// Of every enum of the program that has a value of that name.
QStringList enumValuesBeside(const std::string& name, const std::string& program) {
    const SyntaxTree tree(program);
    QStringList names;
    for (const Symbol* named : tree.symbolsNamed(name))
        for (const Symbol& other : tree.symbols())
            if (named->kind == Symbol::Kind::EnumValue && other.kind == named->kind &&
                other.owner == named->owner)
                names << QString::fromStdString(std::string(tree[other.name].text));
    names.removeDuplicates();
    return names;
}

} // namespace

PredictionRun::PredictionRun(Prediction prediction, QObject* parent)
    : QObject(parent), m_prediction(std::move(prediction)) {
    connect(&m_builder, &Builder::finished, this, &PredictionRun::onBuilt);
    connect(&m_loader, &trace::ProgramLoader::finished, this,
            [this](const trace::ProgramLoader::Outcome& program) {
                if (!program) return finish(Error::ofComputer(program.error().message));
                m_program = *program;
                play(m_program->library());
                record(trace::Part::Update);
            });
    QTimer::singleShot(0, this, &PredictionRun::buildNext);
}

Result<RealAnswer> PredictionRun::runAndWait(const Prediction& prediction) {
    PredictionRun run(prediction);
    return awaitSignal(run, &PredictionRun::finished, [] {});
}

void PredictionRun::buildNext() {
    const std::string& source =
        m_pictures.empty() ? m_prediction.program : m_prediction.decoys.at(m_pictures.size() - 1);
    m_recording = m_prediction.recording;
    m_recording.fillStartingValues(valuesOf(findConstants(source)));
    m_builder.build(withValues(source, m_recording.valuesAt(0)));
}

void PredictionRun::onBuilt(const BuildResult& result) {
    if (const auto* error = std::get_if<Error>(&result)) return finish(*error);
    if (const auto* errors = std::get_if<CompileErrors>(&result))
        return finish(
            Error{tr("The question's program does not build:") + '\n' + errors->output.trimmed()});
    const Library& library = std::get<Built>(result).library;
    if (m_prediction.question.kind != Question::Kind::Picture) return m_loader.load(library);
    play(library);
    m_player->show(
        {.tick = m_prediction.question.tick, .view = {.language = m_prediction.language}});
}

void PredictionRun::play(const Library& library) {
    m_player = PlayerProcess::start({library}, this);
    connect(m_player.get(), &PlayerProcess::traced, this, &PredictionRun::onRecorded);
    connect(m_player.get(), &PlayerProcess::frameReady, this,
            [this](const Frame& frame) { onPicture(withoutLineNumbers(frame.picture)); });
    connect(m_player.get(), &PlayerProcess::faulted, this, [this](const Fault& fault) {
        if (fault.kind == Fault::Kind::ComputerFailed)
            return finish(Error::ofComputer(FaultText::explain(fault)));
        finish(Error{tr("The question's program stops with an error.") + ' ' +
                     FaultText::place(fault) + ": " + FaultText::explain(fault)});
    });
    m_player->begin(m_recording);
}

void PredictionRun::onPicture(const DrawList& picture) {
    m_player.reset();
    if (std::ranges::count(m_pictures, picture) > 0)
        return finish(Error{tr("Two of the question's pictures are the same.")});
    m_pictures.push_back(picture);
    if (m_pictures.size() <= m_prediction.decoys.size()) return buildNext();

    const int right = m_prediction.rightPicture;
    std::rotate(m_pictures.begin(), m_pictures.begin() + 1, m_pictures.begin() + right + 1);
    const QString letter = RealAnswer::letterOf(right);
    finish(RealAnswer{
        .kind = RealAnswer::Kind::Picture, .text = {letter, letter}, .pictures = m_pictures});
}

void PredictionRun::record(trace::Part part) {
    m_part = part;
    m_player->ask(trace::RecordPart{m_prediction.question.tick, part});
}

void PredictionRun::onRecorded(const trace::Answer& answer) {
    const auto* recorded = std::get_if<trace::Recorded>(&answer);
    if (recorded && recorded->hasCrashed) return; // its fault follows
    if (!recorded || recorded->isCut ||
        !trace::StepLog::make(m_program, *recorded, Language::English))
        return finish(Error{tr("The question's tick is too long to follow.")});
    if (const auto found = answerIn(*recorded)) return finish(*found);
    if (m_part == trace::Part::Update) return record(trace::Part::Draw);
    if (m_prediction.question.kind == Question::Kind::Count)
        return finish(RealAnswer{.text = {"0", "0"}});
    finish(Error{tr("Line %1 of the question's program does not run that often in tick %2.")
                     .arg(m_prediction.line)
                     .arg(m_prediction.question.tick)});
}

/// Nothing if this part of the tick does not decide it.
std::optional<Result<RealAnswer>> PredictionRun::answerIn(const trace::Recorded& recorded) const {
    using When = trace::StepLog::When;
    const Question& question = m_prediction.question;
    const trace::SharedStepLog log = trace::StepLog::make(m_program, recorded, Language::English);
    if (log->size() == 0) return std::nullopt;
    if (m_prediction.line == 0 && m_part == trace::Part::Draw)
        return valueAt(recorded, 0, When::Before);
    if (m_prediction.line == 0) {
        Result<RealAnswer> value =
            valueAt(recorded, log->chain(log->size() - 1).back(), When::After);
        if (value) value->step = log->lastToChange(question.path, log->size());
        return value;
    }
    std::vector<int> steps;
    for (int step = 0; step < log->size(); step++)
        if ((*log)[step].line == m_prediction.line) steps.push_back(step);
    if (steps.empty() || int(steps.size()) < question.time) return std::nullopt;
    if (question.kind == Question::Kind::Value)
        return valueAt(recorded,
                       question.time > 0 ? steps[std::size_t(question.time) - 1] : steps.back(),
                       When::After);
    const QString count = QString::number(steps.size());
    return RealAnswer{.text = {count, count},
                      .number = double(steps.size()),
                      .part = m_part,
                      .step = steps.back()};
}

Result<RealAnswer> PredictionRun::valueAt(const trace::Recorded& recorded, int step,
                                          trace::StepLog::When when) const {
    using Kind = trace::Value::Kind;
    const QString& path = m_prediction.question.path;
    const auto in = [&](Language language) {
        return trace::StepLog::make(m_program, recorded, language)->scope(step, when).find(path);
    };
    const std::optional<trace::Value> value = in(Language::English);
    if (!value) return Error{tr("The question's program has no “%1” at that moment.").arg(path)};
    RealAnswer answer{.kind = RealAnswer::Kind::Words,
                      .text = {value->text(), in(Language::Spanish)->text()},
                      .number = value->number().value_or(0),
                      .within = m_prediction.question.within,
                      .part = m_part,
                      .step = step};
    if (value->kind() == Kind::Bool) answer.kind = RealAnswer::Kind::Bool;
    if (value->kind() == Kind::Number) answer.kind = RealAnswer::Kind::Number;
    if (value->kind() == Kind::Enum)
        answer.choices = enumValuesBeside(value->text().toStdString(), m_prediction.program);
    if (value->kind() == Kind::Text)
        answer.text = {value->characters(), in(Language::Spanish)->characters()};
    if (value->kind() == Kind::List) {
        answer.kind = RealAnswer::Kind::Number;
        answer.number = value->childCount();
        answer.text = {QString::number(value->childCount()), {}};
    } else if (value->kind() != Kind::Text && !value->number()) {
        return Error{tr("“%1” cannot be typed as an answer. Ask for one number of it.").arg(path)};
    }
    return answer;
}

void PredictionRun::finish(const Result<RealAnswer>& answer) {
    m_player.reset();
    emit finished(answer);
}

} // namespace palanca
