// The two promises of a traced build, on every stock game: it plays as the plain one does, and the
// values that it shows are those that gdb finds.

#include "StockRows.h"
#include "engine/trace/ProgramLoader.h"
#include "engine/trace/StepLog.h"
#include "runtime/wire/Wire.h"
#include "support/Abandon.h"
#include "support/GameRun.h"
#include "support/Masher.h"
#include "support/Test.h"
#include "system/Await.h"
#include "system/Installation.h"

#include <QRegularExpression>

using namespace palanca;
using namespace palanca::test;

namespace {

constexpr Tick tickShownToGdb = 150;

trace::SharedStepLog recordOf(PlayerProcess& player, const trace::SharedProgram& program, Tick tick,
                              trace::Part part) {
    const trace::Answer answer = awaitSignal(player, &PlayerProcess::traced, [&] {
        player.ask(trace::RecordPart{tick, part});
    });
    return trace::StepLog::make(program, std::get<trace::Recorded>(answer), Language::English);
}

/// Asks gdb, at the first running of each of some lines, for numbers that Palanca shows there.
class GdbQuiz {
public:
    void addLinesOf(const trace::StepLog& log) {
        for (int step = 0; step < log.size(); step++) {
            const int line = log[step].line;
            const Statement& statement = log.program().statements()[log[step].statement];
            if (!m_lines.insert(line).second || m_lines.size() % 2 == 0 || statement.isLoop() ||
                statement.lastLine != line)
                continue;
            m_script += QString("tbreak game.cpp:%1\ncommands\nsilent\n").arg(line);
            for (const trace::Value& local : log.scope(step).locals()) addNumbersIn(local, line, 0);
            m_script += "continue\nend\n";
        }
    }

    /// The player reads its requests from a file, and stops at the question among them.
    QString ask(const Library& library, const Recording& recording) const {
        const std::string requests =
            wire::encode(Load{library.bytes.toStdString()}) +
            wire::encode(Request(Begin{recording.seed})) +
            wire::encode(Request(Record{0, recording.events})) +
            wire::encode(Request(Show{.tick = tickShownToGdb - 1, .draw = false})) +
            wire::encode(Request(trace::Question(trace::ListSites{}))) +
            wire::encode(Request(Show{.tick = tickShownToGdb}));
        const QString script = R"(set sysroot /no-such-folder
set confirm off
handle SIGALRM SIGPROF nostop noprint nopass
tbreak palanca::trace::answerTo
run --serve <requests >/dev/null
python
maps = gdb.execute("info proc mappings", to_string=True).splitlines()
start = next(line for line in maps if "memfd:library" in line).split()[0]
gdb.execute("add-symbol-file library -o " + start)
end
)" + m_script + "continue\n";
        const Result<ScratchFolder> folder =
            ScratchFolder::holding({{"library", library.bytes},
                                    {"requests", QByteArray::fromStdString(requests)},
                                    {"script", script.toUtf8()}});
        if (!folder) abandon(folder.error().message);
        QProcess gdb;
        gdb.setWorkingDirectory(folder->path());
        gdb.setProcessChannelMode(QProcess::MergedChannels);
        gdb.start("gdb", {"-nx", "-batch", "-x", "script", installation::player()});
        gdb.waitForFinished(120'000);
        return QString::fromUtf8(gdb.readAll());
    }

    std::map<QString, double> shown; ///< by line and path

private:
    void addNumbersIn(const trace::Value& value, int line, int depth) {
        if (const std::optional<double> number = value.number()) {
            const QString key = QString("%1:%2").arg(line).arg(value.path());
            shown[key] = *number;
            m_script += R"(printf "@)" + key + R"( %.17g\n", (double))" + value.path() + '\n';
        }
        // gdb knows a List only by its members.
        const bool isList = value.kind() == trace::Value::Kind::List;
        if (isList && value.typeName().startsWith("List<") && value.childCount() > 0)
            return addNumbersIn(value.child(value.childCount() - 1)
                                    .named(QString("%1.m_items[%1.m_size-1]").arg(value.path())),
                                line, depth + 1);
        if (value.kind() != trace::Value::Kind::Struct || depth > 3) return;
        for (int i = 0; i < value.childCount(); i++) addNumbersIn(value.child(i), line, depth + 1);
    }

    std::set<int> m_lines;
    QString m_script;
};

} // namespace

class TracedBuildTest : public QObject {
    Q_OBJECT

private slots:
    void aTracedRunGivesTheSameFramesAsAPlainOne_data() { addStockRows(); }
    void aTracedRunGivesTheSameFramesAsAPlainOne() {
        QFETCH(QString, id);
        const Built built = Builder::findBuilt(stockSource(id)).value();
        const trace::SharedProgram program =
            orAbandon(trace::ProgramLoader::loadAndWait(built.library));
        QVERIFY(program->library().isShipped);
        for (Seed seed = 1; seed <= 3; seed++) {
            Masher masher(seed);
            const Recording recording = masher.playWithSliders(built.constants);
            Replay plain(built, recording);
            Replay traced({program->library(), built.constants}, recording);
            for (Tick tick = 0; tick < mashedTicks; tick += 2 + masher.below(200)) {
                const Frame expected = std::get<Frame>(plain.goTo(tick, true));
                const Frame frame = std::get<Frame>(traced.goTo(tick, true));
                QVERIFY(frame.report == expected.report && frame.picture == expected.picture);
                // The next tick is played with the hook at work, and the run goes on from it.
                QVERIFY(std::holds_alternative<trace::Answer>(traced.recordNextUpdate()));
            }
        }
    }

    void theValuesShownAreThoseThatGdbFinds_data() { addStockRows(); }
    void theValuesShownAreThoseThatGdbFinds() {
        QFETCH(QString, id);
        const Built built = Builder::findBuilt(stockSource(id)).value();
        const trace::SharedProgram program =
            orAbandon(trace::ProgramLoader::loadAndWait(built.library));
        Recording recording = Masher(1).play();
        recording.fillStartingValues(valuesOf(built.constants));
        const Player player = PlayerProcess::start({program->library()}, this);
        player->begin(recording);
        GdbQuiz quiz;
        for (const trace::Part part :
             {trace::Part::Update, trace::Part::Inspect, trace::Part::Draw}) {
            const trace::SharedStepLog log = recordOf(*player, program, tickShownToGdb, part);
            QVERIFY(log->size() > 0 && !log->isCut());
            quiz.addLinesOf(*log);
        }

        const QString said = quiz.ask(program->library(), recording);
        std::map<QString, double> found;
        static const QRegularExpression answer(R"(@(\S+) (\S+))");
        for (const QRegularExpressionMatch& match : answer.globalMatch(said))
            found[match.captured(1)] = match.captured(2).toDouble();
        QVERIFY(quiz.shown.size() > 200);
        for (const auto& [key, number] : quiz.shown) {
            QVERIFY2(found.contains(key), qPrintable(key + '\n' + said.right(400)));
            QVERIFY2(found[key] == number,
                     qPrintable(QString("%1 is %2, not %3").arg(key).arg(found[key]).arg(number)));
        }
    }
};

PALANCA_TEST(TracedBuildTest)
#include "TracedBuildTest.moc"
