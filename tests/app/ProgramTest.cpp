// What the program does before any command runs.

#include "CommandLine.h"
#include "support/Captures.h"
#include "support/Disk.h"
#include "support/ScopedVariable.h"
#include "support/Test.h"

#include <QTemporaryDir>

using namespace palanca::test;

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void eachCommandInTheHelpHasHelpAndASectionInTheDocs() {
        const QString docs = readFile(PALANCA_SOURCE_DIR "/docs/command-line.md");
        const QStringList commands = capturesOf("\n  ([a-z]+)  ", callPalanca({"--help"}).out);
        QVERIFY(commands.contains("run"));
        for (const QString& command : commands) {
            const CommandOutcome help = callPalanca({command, "--help"});
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.startsWith("Usage: palanca " + command));
            QVERIFY2(docs.contains("\n## " + command + '\n'), qPrintable(command));
            for (const QString& option : capturesOf("\n  (--[a-z]+)", help.out))
                QVERIFY2(docs.contains(option), qPrintable(option));
        }
    }

    void aMistypedCommandGetsTheNearestName() {
        const CommandOutcome outcome = callPalanca({"lsit"});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("The nearest name is “list”"), qPrintable(outcome.err));
    }

    void aMistypedCommandIsNamedThoughArgumentsFollow() {
        const CommandOutcome outcome = callPalanca({"constnats", "runner", "--json"});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("The nearest name is “constants”"), qPrintable(outcome.err));
    }

    void withNoDisplayTheWindowSaysSo() {
        PALANCA_NOT_ON_WINDOWS("There is always a display.");
        const CommandOutcome outcome = callPalanca({});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("no display"), qPrintable(outcome.err));
    }

    void aSystemInAnotherLanguageOfSpainGetsSpanish() {
        PALANCA_NOT_ON_WINDOWS("No variable sets the language.");
        for (const QString system : {"ca_ES.UTF-8", "ca_ES@valencia", "gl_ES", "eu_ES", "fr_FR"}) {
            const ScopedVariable locale("LC_ALL", system);
            QCOMPARE(callPalanca({"constants"}).err.contains("Falta"), system != "fr_FR");
        }
    }

    void aHandInIsKnownByItsSuffixInAnyCapitals() {
        PALANCA_NOT_ON_WINDOWS("There is always a display.");
        const QTemporaryDir folder;
        writeFile(folder.filePath("ANA.PALANCA"), readFile(samplePath("hand-in-v1.palanca")));
        QVERIFY(callPalanca({folder.filePath("ANA.PALANCA")}).err.contains("no display"));
    }

    void messagesFollowLangWhereverItStands() {
        const QString spanish = callPalanca({"--lang", "es", "constants"}).err;
        QVERIFY2(spanish.contains("Falta"), qPrintable(spanish));
        QCOMPARE(callPalanca({"constants", "--lang=es"}).err, spanish);
        QCOMPARE(callPalanca({"list", "--lang", "fr"}).status, 2);
    }
};

PALANCA_TEST(ProgramTest)
#include "ProgramTest.moc"
