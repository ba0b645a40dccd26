#include "support/Property.h"
#include "support/Test.h"
#include "syntax/source/Colors.h"
#include "syntax/source/Grids.h"
#include "syntax/source/Sounds.h"

using namespace palanca;
using namespace palanca::test;

namespace {

/// Lines that look like the declarations of SKY and MAP, and are not.
std::string artDecoys() {
    std::string text;
    for (int count = anyInt(0, 4); count > 0; count--)
        text += anyOf({"// const Color SKY = {1, 2, 3}; señal ♥\n",
                       "/* const Grid MAP = {\"##\"};\n*/", "const Color SKYLINE = {1, 2, 3};\r\n",
                       "const char* text = \"const Color SKY = {1, 2, 3};\";\n",
                       "#if 0\nconst Grid MAP = {\"##\"};\n#endif\n",
                       "void f() {\n    const Color SKY = {1, 2, 3};\n}\n",
                       "const Grid MAP2 = {\"##\", \"..\"};\n", "int x = 1 + ;\n}\n"});
    return text;
}

std::string anyArtComma() { return anyOf({",", ", ", " ,\n\t", ", // \"1\", 2\n", "/* , */,"}); }

/// The text between a constant's parts, so that the right result is known without scanning it.
struct ArtFrame {
    std::vector<std::string> gaps;

    ArtFrame(const std::string& start, std::size_t parts) : gaps{artDecoys() + start} {
        while (gaps.size() < parts) gaps.push_back(anyArtComma());
        gaps.push_back(anyOf({"};\n", ",};\n", " } ; // end\n"}) + artDecoys());
    }

    std::string around(const std::vector<std::string>& parts, const char* quote = "") const {
        std::string text = gaps[0];
        for (std::size_t i = 0; i < parts.size(); i++)
            text += quote + parts[i] + quote + gaps[i + 1];
        return text;
    }
};

void checkOnlyChannelsChange() {
    const auto count = std::size_t(anyInt(3, 4));
    const ArtFrame frame(anyOf({"const Color SKY = {", "static constexpr Color SKY{",
                                "const Color SEA = {1, 2, 3}, SKY = Color{"}),
                         count);
    std::vector<std::string> before;
    std::vector<std::string> after;
    std::array<std::uint8_t, 4> wanted{0, 0, 0, 9};
    for (std::size_t i = 0; i < count; i++) {
        const int old = anyInt(0, 255);
        wanted[i] = std::uint8_t(anyOf({old, anyInt(0, 255)}));
        before.push_back(
            anyOf({std::to_string(old), "0x" + QString::number(old, 16).toStdString()}));
        after.push_back(wanted[i] == old ? before.back() : std::to_string(wanted[i]));
    }
    const std::string source = frame.around(before);
    const std::vector<ColorConstant> colors = findColors(source);
    const ColorConstant* sky = findByName(colors, "SKY");
    RC_LOG(source);
    RC_ASSERT(bool(sky));
    RC_ASSERT(withColor(source, *sky, {wanted[0], wanted[1], wanted[2], wanted[3]}) ==
              frame.around(after));
}

void checkOnlyCellsChange() {
    const auto anySymbol = [] { return anyOf({'#', '.', '/', '*', ',', '}', '\'', 'R', '('}); };
    const int width = anyInt(1, 9);
    std::vector<std::string> rows(std::size_t(anyInt(1, 6)));
    for (std::string& row : rows)
        while (std::ssize(row) < width) row += anySymbol();
    const ArtFrame frame(anyOf({"const Grid MAP = {", "inline const Grid MAP{"}), rows.size());
    const std::string source = frame.around(rows, "\"");

    const char symbol = anySymbol();
    std::vector<GridCell> cells(std::size_t(anyInt(0, 8)));
    for (GridCell& cell : cells) {
        cell = {anyInt(-1, width), anyInt(-1, int(rows.size()))};
        if (QRect(0, 0, width, int(rows.size())).contains(cell.column, cell.row))
            rows[std::size_t(cell.row)][std::size_t(cell.column)] = symbol;
    }
    const std::vector<GridConstant> grids = findGrids(source);
    const GridConstant* map = findByName(grids, "MAP");
    RC_LOG(source);
    RC_ASSERT(bool(map));
    RC_ASSERT(withCells(source, *map, cells, symbol) == frame.around(rows, "\""));
}

std::string artSoup() {
    std::string text;
    for (int count = anyInt(0, 60); count > 0; count--)
        text += anyOf({"const Color A = {1, 2, 3}",
                       "const Grid B = {\"#\", \"..\"}",
                       "const Sound C = {Wave::Saw, ",
                       "const Color D[",
                       "const Grid E",
                       "void f() {",
                       "playSound(",
                       "{Wave::Sine",
                       "\"a.wav\"",
                       "\"",
                       "1",
                       "/",
                       "-",
                       ",",
                       "=",
                       ";",
                       ";",
                       "(",
                       ")",
                       "{",
                       "}",
                       "[",
                       "]",
                       "\n"});
    return text;
}

template <class Item> QString namesOfArt(const std::vector<Item>& items) {
    QStringList names;
    for (const Item& item : items) names << QString::fromStdString(item.name);
    return names.join(',');
}

} // namespace

class ArtSourceTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheChannelsThatDifferChange() { QVERIFY(rc::check(checkOnlyChannelsChange)); }

    void onlyThePaintedCellsChange() { QVERIFY(rc::check(checkOnlyCellsChange)); }

    void whateverIsFoundInAnyTextReadsBackAsItWasRewritten() {
        QVERIFY(rc::check([] {
            const std::string source = artSoup();
            findSounds(source);
            for (const ColorConstant& color : findColors(source)) {
                const auto after = findColors(withColor(source, color, {200, 0, 17}));
                RC_ASSERT(findByName(after, color.name)->value == (Rgba{200, 0, 17}));
            }
            for (const GridConstant& grid : findGrids(source)) {
                const GridCell last{grid.width() - 1, grid.height() - 1};
                const auto after = findGrids(withCells(source, grid, {last}, 'x'));
                RC_ASSERT(findByName(after, grid.name)->at(last) == 'x');
            }
        }));
    }

    void aStrokeHasNoGaps() {
        QVERIFY(rc::check([] {
            const GridCell from{anyInt(-9, 40), anyInt(-9, 40)};
            const GridCell to{anyInt(-9, 40), anyInt(-9, 40)};
            const std::vector<GridCell> cells = cellsBetween(from, to);
            RC_ASSERT(cells.front() == from && cells.back() == to);
            for (std::size_t i = 1; i < cells.size(); i++)
                RC_ASSERT(std::max(std::abs(cells[i].column - cells[i - 1].column),
                                   std::abs(cells[i].row - cells[i - 1].row)) == 1);
        }));
    }

    void whatCouldNotBeRewrittenSafelyIsLeftOut() {
        QCOMPARE(namesOfArt(findColors("const Color A = {1, 2}, B = {1, 2, 256}, C = {1, 2, X},"
                                       "D = {1, 2, 0.5}, E = (1, 2, 3), F = RED, G = {1, 2, 3};"
                                       "Color H = {1, 2, 3};"
                                       "const Color I[] = {RED, {4, 5, 6, 7}};")),
                 "G,I[1]");
        QCOMPARE(namesOfArt(findGrids("const Grid A = {\"a\\\\b\"}, B = {\"ñ\"}, C = {\"\"},"
                                      "D = {\"#\" \"#\"}, E = {ROW}, F = {\"#\", \"\"};")),
                 "F");
    }

    void aShortRowGrowsAndAQuoteIsNeverPainted() {
        const std::string source = "const Grid G = {\"#\", \"#  #\"};";
        const GridConstant grid = findGrids(source).at(0);
        QCOMPARE(withCells(source, grid, {{2, 0}, {1, 1}}, 'x'),
                 "const Grid G = {\"# x\", \"#x #\"};");
        for (const char symbol : {'"', '\\', '\n'})
            QCOMPARE(withCells(source, grid, {{0, 0}}, symbol), source);
    }

    void soundsAreWorkedOutAsCppWould() {
        const std::vector<WrittenSound> sounds = findSounds(
            "const int P = 605; const Sound BEEP = {Wave::Saw, P / 10, -(P - 5.0) / -8 + 2 * 3};\n"
            "void coin() { playSound({Wave::Sine, 1, 2}); playSound({Wave::Sine, 3, 4}); }\n"
            "void hit() { if (a) playSound({Wave::Noise, pitch}); playSound(\"a.wav\", 0.25); }");
        QCOMPARE(namesOfArt(sounds), "BEEP,coin(),hit(),a.wav");
        QCOMPARE(sounds[0].notes.at(0).cue.fromPitch, 60.0F); // whole numbers drop the remainder
        QCOMPARE(sounds[0].notes.at(0).cue.toPitch, 81.0F);
        QCOMPARE(sounds[1].notes.size(), 2U);
        QCOMPARE(sounds[3].notes.at(0).cue.volume, 0.25F);
        QVERIFY(!sounds[2].notes.at(0).isComplete());
    }
};

PALANCA_TEST(ArtSourceTest)
#include "ArtSourceTest.moc"
