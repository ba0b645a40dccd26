#include "studio/inside/SeriesOutline.h"

#include "support/Test.h"

#include <algorithm>
#include <cmath>

using namespace palanca;

class SeriesOutlineTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberIsHeldUntilItChanges() {
        const std::vector<QPointF> expected{{0, 1}, {49, 1}, {50, 8}, {99, 8}};
        QCOMPARE(outlineOf({.points = {{0, 1}, {50, 8}}, .upTo = 99}, 200), expected);
        QVERIFY(outlineOf({}, 200).empty());
    }

    void anItemThatIsNotInItsListLeavesAGap() {
        const std::vector<QPointF> outline = outlineOf({{{0, 1}, {5, {}}, {6, 2}}, 6}, 200);
        QCOMPARE(outline.size(), 4U);
        QVERIFY(std::isnan(outline[2].y()));
    }

    void aLongRunIsThinnedAndKeepsItsPeaks() {
        ValueHistory::Series series{.points = {}, .upTo = 35'999};
        for (Tick tick = 0; tick <= series.upTo; tick++) series.points.push_back({tick, tick % 7});
        series.points[12'345].number = 90;
        series.points[12'346].number = -90;
        const std::vector<QPointF> outline = outlineOf(series, 200);
        QVERIFY(outline.size() <= 1000 && std::ranges::is_sorted(outline, {}, &QPointF::x));
        QCOMPARE(std::ranges::max(outline, {}, &QPointF::y), QPointF(12'345, 90));
        QCOMPARE(std::ranges::min(outline, {}, &QPointF::y), QPointF(12'346, -90));
    }
};

PALANCA_TEST(SeriesOutlineTest)
#include "SeriesOutlineTest.moc"
