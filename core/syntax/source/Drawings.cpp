#include "syntax/source/Drawings.h"

#include "syntax/source/Braced.h"

#include <algorithm>
#include <array>
#include <set>

namespace palanca {
namespace {

/// A drawing while the calls are being read, with the places that they draw it in.
struct DrawnGrid : Drawing {
    std::set<std::string> boxes{};
};

std::string_view arrayNameOf(const Drawing& drawing) {
    return std::string_view(drawing.name).substr(0, drawing.name.find('['));
}

bool isWrittenAt(const GridConstant& grid, TokenSpan value) {
    const std::vector<TokenSpan> rows = Origins::partsOf(value);
    return !rows.empty() && !rows[0].empty() && rows[0][0].offset + 1 == grid.offsets.front();
}

/// From `{.frame = 1, .columns = 4}`, or the same with no names.
GridSize sheetOfLook(Origins& origins, TokenSpan look, const GridConstant& grid) {
    constexpr std::array<std::string_view, 3> inOrder{"frame", "columns", "rows"};
    GridSize sheet{1, 1};
    for (const TokenSpan value : origins.of(look)) {
        const bool isQualified = value.size() > 2 && value[0] == "Canvas";
        const std::vector<TokenSpan> parts = Origins::partsOf(value.subspan(isQualified ? 2 : 0));
        for (std::size_t i = 0; i < std::min(parts.size(), inOrder.size()); i++) {
            const bool isNamed = parts[i].size() > 3 && parts[i][0] == ".";
            const std::string_view name = isNamed ? parts[i][1].text : inOrder.at(i);
            const double count = origins.numberOf(parts[i].subspan(isNamed ? 3 : 0)).value_or(1);
            if (name == "columns" && count > 1)
                sheet.columns = int(std::min<double>(count, grid.width()));
            if (name == "rows" && count > 1)
                sheet.rows = int(std::min<double>(count, grid.height()));
        }
    }
    return sheet;
}

void readSpriteCall(const SyntaxTree& tree, const std::vector<Constant>& constants, Index call,
                    std::vector<DrawnGrid>& grids) {
    const TokenSpan rest = tree.tokens().subspan(std::size_t(call) + 1);
    const std::vector<TokenSpan> arguments =
        bracedParts(rest.first(closingBracket(rest, 0) + 1), {});
    if (arguments.size() < 3) return;
    Origins origins(tree, constants);
    std::string box = std::to_string(tree.functionBody(call)) + ' ';
    for (const Token& token : arguments[1]) box += token.text;

    const std::vector<TokenSpan> values = origins.of(arguments[0]);
    for (std::size_t item = 0; item < values.size(); item++) {
        const auto drawn = std::ranges::find_if(
            grids, [&](const DrawnGrid& each) { return isWrittenAt(each.grid, values[item]); });
        if (drawn == grids.end()) continue;
        drawn->isSprite = true;
        drawn->boxes.insert(box);
        origins.suppose(origins.indexOf(arguments[0]), item); // ALIENS[kind] goes with SKINS[kind]
        if (drawn->inks.empty()) drawn->inks = Inks::read(origins, arguments[2]);
        if (arguments.size() > 3 && drawn->sheet == GridSize{1, 1})
            drawn->sheet = sheetOfLook(origins, arguments[3], drawn->grid);
    }
}

bool takeTurns(const DrawnGrid& first, const DrawnGrid& second) {
    if (first.name.ends_with(']') || second.name.ends_with(']'))
        return arrayNameOf(first) == arrayNameOf(second);
    constexpr std::size_t likeLetters = 3;
    const bool areAlike = first.name.compare(0, likeLetters, second.name, 0, likeLetters) == 0 ||
                          std::ranges::any_of(first.boxes, [&](const auto& box) {
                              return second.boxes.contains(box);
                          });
    return areAlike && first.grid.size() == second.grid.size();
}

/// A pose that the code does not draw yet looks like those that it does.
void joinPoses(std::span<DrawnGrid> poses) {
    const auto model = std::ranges::find_if(poses, &Drawing::isSprite);
    if (model == poses.end()) return;
    for (DrawnGrid& pose : poses) {
        if (!pose.isSprite) pose.inks = model->inks;
        pose.isSprite = true;
        for (const DrawnGrid& other : poses) pose.poses.push_back(other.name);
    }
}

} // namespace

std::vector<Drawing> findDrawings(std::string_view source) {
    std::vector<DrawnGrid> grids;
    for (const GridConstant& grid : findGrids(source)) grids.push_back({{grid.name, grid}});
    if (grids.empty()) return {};
    const SyntaxTree tree(source);
    const std::vector<Constant> constants = findConstants(source);
    for (Index i = 0; i < tree.size(); i++)
        if (tree[i] == "sprite" && tree[i + 1] == "(") readSpriteCall(tree, constants, i, grids);
    for (std::size_t first = 0, end = 1; end <= grids.size(); end++) {
        if (end < grids.size() && takeTurns(grids[end - 1], grids[end])) continue;
        joinPoses(std::span(grids).subspan(first, end - first));
        first = end;
    }
    return {grids.begin(), grids.end()};
}

} // namespace palanca
