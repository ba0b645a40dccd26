#pragma once

#include <QStringList>

#include <vector>

namespace palanca {

/// One language of a game's lesson. docs/game-folder.md gives the format.
struct Lesson {
    struct Page {
        QString title;
        QString section; ///< of the code; may be empty
        QString markdown;
        /// Such as `line:const,CREAM`, on a page that has the reader work at that line. It stays
        /// open wherever they click in the code.
        QString line{};
    };
    struct Slider {
        QString name;
        QString group;
        QString help;
        bool top = false;
    };

    static Lesson parse(const QString& markdown);
    /// What stands before the colon in each link that a lesson follows by itself.
    static QStringList linkKinds();

    /// The index of the page for that section of the code, or -1.
    int pageOf(const QString& section) const;

    std::vector<Page> pages;
    std::vector<Slider> sliders;
};

} // namespace palanca
