#pragma once

#include "check.h"
#include "runtime/wire/DrawList.h"

#include <deque>

namespace palanca {

/// One frame as a check sees it. All boxes are the screen's, and the lists that it gives last as
/// long as it does.
class CheckPicture {
public:
    explicit CheckPicture(const DrawList& list);

    Check::Shapes all() const { return {m_shapes.data(), int(m_shapes.size())}; }
    Check::Shapes ofKind(Check::Shape::Kind kind);
    Check::Shapes at(Box place);
    Check::Shape::Color background() const;

    bool fills(Box place);
    bool shows(std::string_view words) const;
    bool showsNumber(int number) const;

private:
    void findWhatIsUncovered(const DrawList& list);
    bool blendsIn(std::size_t index, const DrawList& list) const;
    Check::Shapes visibleWhere(const auto& wanted);
    bool anyText(const auto& holds) const;

    Box m_screen;
    std::vector<Check::Shape> m_shapes;
    const Check::Shape* m_background = nullptr;
    std::deque<std::vector<Check::Shape>> m_answers;
};

} // namespace palanca
