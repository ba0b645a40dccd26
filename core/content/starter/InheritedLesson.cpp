#include "content/starter/InheritedLesson.h"

#include "content/lesson/CodePlace.h"
#include "content/lesson/Teaching.h"
#include "content/starter/Origin.h"

#include <QRegularExpression>

namespace palanca {

InheritedLesson::InheritedLesson(const GameFolder& game) {
    const std::optional<GameFolder> model = game.isStock ? std::nullopt : origin::shipped(game);
    if (!model || !origin::hasLessonOf(game, *model)) return;

    static const QRegularExpression lineLink(R"(\]\((line:[^)]+)\))");
    const Lesson lesson = Teaching::read(game).english;
    for (const Lesson::Slider& slider : lesson.sliders) m_sliders << slider.name;
    for (const Lesson::Page& page : lesson.pages) {
        if (!page.section.isEmpty()) m_places << page.section;
        for (const QRegularExpressionMatch& link : lineLink.globalMatch(page.markdown))
            m_places << link.captured(1);
    }
}

bool InheritedLesson::fits(const SourceDocument& code) const {
    const auto mostAreThere = [](const QStringList& names, const auto& isGone) {
        return names.isEmpty() || 3 * std::ranges::count_if(names, isGone) < names.size();
    };
    const auto lacksSlider = [&code](const QString& name) {
        return !code.constant(name.toStdString());
    };
    const auto lacksPlace = [&code](const QString& place) {
        return findCodePlace(code, place).firstLine == 0;
    };
    return mostAreThere(m_sliders, lacksSlider) && mostAreThere(m_places, lacksPlace);
}

} // namespace palanca
