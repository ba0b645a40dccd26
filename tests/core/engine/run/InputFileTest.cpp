#include "engine/run/InputFile.h"

#include "support/Disk.h"
#include "support/Property.h"
#include "support/Test.h"

#include <cmath>

using namespace palanca;
using namespace palanca::test;

namespace {

std::vector<Constant> constantsForInputFiles() {
    return findConstants("const float SPEED = 1; const bool BOUNCES = true; const int LIVES = 1;"
                         "constexpr int ROWS = 1;");
}

Result<Recording> parsedInput(const std::string& text) {
    return InputFile::parse(text, "keys.input", constantsForInputFiles());
}

std::string anyTyping() {
    std::string typed;
    for (int count = anyInt(1, 6); count > 0; count--)
        typed +=
            anyOf<std::string>({"a", "Ñ", " ", "\"", "#", "\u00A0", "\\", "🙂", "type", "7"});
    return typed;
}

Event anyEvent() {
    const Tick tick = anyOf({0, anyInt(1, 9), anyInt(1, 2'000'000'000)});
    const auto coordinate = [] { return float(anyInt(-90'000, 90'000)) / 77; };
    return anyOf({Event::keyAt(tick, GameKey(anyInt(0, gameKeyCount - 1)), anyInt(0, 1) == 1),
                  Event::mouseAt(tick, {coordinate(), coordinate()}),
                  Event::typeAt(tick, anyTyping()), Event::wheelAt(tick, anyOf({-100, -1, 3})),
                  Event::setAt(tick, "SPEED", anyInt(-999, 999) * std::pow(7, anyInt(-30, 30))),
                  Event::setAt(tick, "BOUNCES", anyInt(0, 1))});
}

} // namespace

class InputFileTest : public QObject {
    Q_OBJECT

private slots:
    void version1StillReads() {
        const Result<Recording> recording =
            InputFile::read(samplePath("input-v1.input"), constantsForInputFiles());
        const Recording expected{
            7,
            true,
            {Event::setAt(0, "SPEED", 120), Event::setAt(0, "BOUNCES", 0),
             Event::keyAt(30, GameKey::Enter, true), Event::keyAt(31, GameKey::Enter, false),
             Event::keyAt(40, GameKey::Right, true), Event::keyAt(70, GameKey::Right, false),
             Event::keyAt(75, letterKey('s'), true), Event::mouseAt(90, {320.5, 180}),
             Event::keyAt(90, letterKey('s'), false), Event::setAt(100, "SPEED", 90.5),
             Event::keyAt(110, GameKey::Left, true)}};
        QVERIFY(*recording == expected);
    }

    void typingTheWheelAndThePadsRead() {
        const Recording expected{
            1,
            false,
            {Event::keyAt(5, digitKey(7), true), Event::typeAt(10, "¿Año  nuevo?"),
             Event::typeAt(11, "C#"), Event::typeAt(12, " # \"a\" "), Event::wheelAt(20, -2),
             Event::keyAt(21, GameKey::RightClick, true),
             Event::keyAt(22, GameKey::Backspace, true), Event::keyAt(30, GameKey::Pad1Up, true),
             Event::keyAt(30, GameKey::Pad2Action, true)}};
        QVERIFY(*InputFile::read(samplePath("input-v1-typing.input"), {}) == expected);
        QVERIFY(*parsedInput("1 TYPE an\u0303o\r\n") == *parsedInput("1 type año"));
    }

    void anyRecordingReadsBackAsItWasWritten() {
        QVERIFY(rc::check([](Seed seed, bool again) {
            Recording recording{seed, again};
            for (int count = anyInt(0, 30); count > 0; count--) recording.add(anyEvent());
            RC_ASSERT(*parsedInput(InputFile::format(recording)) == recording);
        }));
    }

    void anEmptyFileIsARunWithSeed1AndNoKeys() { QVERIFY(*parsedInput("") == Recording()); }

    void itForgivesCaseSpacingOrderAndADecimalComma() {
        QVERIFY(*parsedInput("Seed  9\n\n 20\tSET SPEED 0,5\r\n5\u00A0+Left\n5 -LEFT # tap") ==
                *parsedInput("seed 9\n5 +left\n5 -left\n20 set SPEED 0.5\n"));
    }

    void aBadLineIsNamedWithItsNumberAndCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("version 2") << "reads version 1, not “2”";
        QTest::newRow("seed") << "A seed is a whole number";
        QTest::newRow("seed -1") << "not “-1”";
        QTest::newRow("seed 4294967296") << "not “4294967296”";
        QTest::newRow("+enter") << "“+enter” is not a tick";
        QTest::newRow("-3 +enter") << "“-3” is not a tick";
        QTest::newRow("1.5 +enter") << "“1.5” is not a tick";
        QTest::newRow("99999999999 +up") << "“99999999999” is not a tick";
        QTest::newRow("30") << "Tick 30 has no event";
        QTest::newRow("30 enter") << "“enter” is not an event";
        QTest::newRow("30 +up +left") << "“+up +left” is not an event";
        QTest::newRow("30 +entre") << "no key “entre”. The nearest name is “enter”";
        QTest::newRow("30 mouse 1") << "“mouse 1” is not an event";
        QTest::newRow("30 mouse 1 nan") << "“1 nan” is not a place";
        QTest::newRow("30 mouse 1e9 1") << "“1e9 1” is not a place";
        QTest::newRow("30 type") << "nothing to type";
        QTest::newRow("30 type \"\"") << "nothing to type";
        QTest::newRow("30 wheel up") << "not by “up”";
        QTest::newRow("30 wheel 101") << "not by “101”";
        QTest::newRow("30 set SPED 1") << "The nearest name is “SPEED”";
        QTest::newRow("30 set SPEED inf") << "finite number, not “inf”";
        QTest::newRow("30 set LIVES 1.5") << "whole number, not “1.5”";
        QTest::newRow("30 set ROWS 2") << "ROWS is fixed when the game is built";
    }
    void aBadLineIsNamedWithItsNumberAndCause() {
        QFETCH(QString, cause);
        const Result<Recording> result = parsedInput(std::string("# fine\n\n0 set ROWS 3\n") +
                                                     QTest::currentDataTag() + "\n1 +up");
        QVERIFY(!result);
        const QString message = result.error().message;
        QVERIFY2(message.startsWith("keys.input, line 4: ") && message.contains(cause),
                 qPrintable(message));
    }

    void aSecondSeedIsRefused() {
        QVERIFY(parsedInput("seed 1\n5 +up\nseed 2").error().message.contains("line 3"));
    }

    void aHugeBadLineGivesAShortMessage() {
        for (const char* start : {"", "1 +", "1 set ", "1 set SPEED ", "1 type "}) {
            const std::string line = start + std::string(100'000, 'x') + " 1";
            QVERIFY2(parsedInput(line).error().message.size() < 200, start);
        }
    }
};

PALANCA_TEST(InputFileTest)
#include "InputFileTest.moc"
