#include "engine/run/Assignment.h"

#include "support/Test.h"

using namespace palanca;

namespace {

const std::string sourceToAssignTo =
    "const float SPEED = 1; const int LIVES = 3; const bool ON = true;";

Result<Assignment> parsedAssignment(const QString& text) {
    return Assignment::parse(text, findConstants(sourceToAssignTo));
}

} // namespace

class AssignmentTest : public QObject {
    Q_OBJECT

private slots:
    void aValueIsReadAsPeopleTypeIt() {
        QCOMPARE(parsedAssignment(" SPEED = 0,5 ")->value, 0.5);
        QCOMPARE(parsedAssignment("SPEED=0,125")->value, 0.125);
        QCOMPARE(parsedAssignment("SPEED=1.025")->value, 1.025);
        QCOMPARE(parsedAssignment("LIVES=-1e3")->value, -1000);
        QCOMPARE(parsedAssignment("ON=False")->value, 0);
        QCOMPARE(parsedAssignment("ON=1")->value, 1);
    }

    void aBadOneIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("SPEED") << "should read NAME=VALUE";
        QTest::newRow("speed=1") << "The nearest name is “SPEED”";
        QTest::newRow("SPEED=") << "finite number, not “”";
        QTest::newRow("SPEED=nan") << "finite number, not “nan”";
        QTest::newRow("SPEED=1e39") << "“1e39” is too large for SPEED";
        QTest::newRow("SPEED=1,500") << "Write 1.500 or 1500";
        QTest::newRow("LIVES=2,000") << "Write 2.000 or 2000";
        QTest::newRow("LIVES=2.5") << "whole number, not “2.5”";
        QTest::newRow("LIVES=3000000000") << "too large";
        QTest::newRow("ON=2") << "true or false, not “2”";
    }
    void aBadOneIsRefusedWithItsCause() {
        QFETCH(QString, cause);
        const Result<Assignment> result = parsedAssignment(QTest::currentDataTag());
        QVERIFY(!result);
        QVERIFY2(result.error().message.contains(cause), qPrintable(result.error().message));
    }

    void theLastValueWinsAndWhatDoesNotFitIsPassedOver() {
        QCOMPARE(
            withValues(sourceToAssignTo,
                       {{"SPEED", 5}, {"ON", 0}, {"GONE", 1}, {"LIVES", 0.5}, {"SPEED", 1234.5}}),
            "const float SPEED = 1234.5; const int LIVES = 3; const bool ON = false;");
    }
};

PALANCA_TEST(AssignmentTest)
#include "AssignmentTest.moc"
