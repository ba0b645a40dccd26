#include "support/Course.h"

#include "support/Abandon.h"
#include "system/Files.h"
#include "system/Names.h"

#include <QProcess>

namespace palanca::test {

Course::Course() {
    writeFile(game() + "/game.cpp", source());
    writeFile(game() + "/exercises.en.md", "## [Faster](tune:faster)\n\n"
                                           "[How fast?](predict:)\n\n"
                                           "- [PACE is 3](constant:PACE=3)\n\n"
                                           "## [Slower](tune:slower)\n\n"
                                           "- [PACE is 0](constant:PACE=0)\n\n"
                                           "## [Back](edit:back)\n\n"
                                           "- [Left walks back](check:leftWalksBack)\n");
    writeFile(game() + "/checks.cpp", "#include \"check.h\"\n"
                                      "CHECK(leftWalksBack) {\n"
                                      "    check.open();\n"
                                      "    check.hold(LEFT);\n"
                                      "    check.wait(3);\n"
                                      "    check.expect(check.number(\"x\") < 0, \"It stayed.\");\n"
                                      "}\n");
}

QByteArray Course::source(int pace, const QByteArray& update, const QByteArray& top) {
    return "#include \"palanca.h\"\n" + top + "\nconst int PACE = " + QByteArray::number(pace) +
           ";\nstruct Game { int x = 0; };\n"
           "void update(Game& game, const Input& input) {\n"
           "    if (input.right.held) game.x += PACE;\n" +
           update +
           "\n}\n"
           "void draw(const Game& game, Canvas& canvas) { canvas.box({game.x, 0, 9, 9}, WHITE); }\n"
           "void inspect(const Game& game, Inspector& show) { show.number(\"x\", game.x); }\n";
}

HandIn Course::workOf(const QString& learner, const QByteArray& source) {
    return {.learner = learner,
            .saved = QDateTime::currentDateTimeUtc(),
            .games = {{.name = "paseo", .id = "paseo", .files = {{"game.cpp", source}}}}};
}

QString Course::handIn(const HandIn& work) const {
    QString file = handIns() + '/' + asFileName(work.learner) + ".palanca";
    if (const Failure failure = work.write(file)) abandon(failure->message);
    return file;
}

Failure whyNoSandbox() {
    QProcess bwrap;
    bwrap.start("bwrap", {"--unshare-all", "--unshare-user", "--disable-userns", "--ro-bind", "/",
                          "/", "--dev", "/dev", "true"});
    if (bwrap.waitForFinished(-1) && bwrap.exitCode() == 0) return std::nullopt;
    const QString said = QString::fromUtf8(bwrap.readAllStandardError()).trimmed();
    return Error{"bubblewrap cannot start here: " + (said.isEmpty() ? bwrap.errorString() : said)};
}

} // namespace palanca::test
