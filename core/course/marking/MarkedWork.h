#pragma once

#include "course/marking/Marks.h"
#include "system/Languages.h"
#include "system/Result.h"

namespace palanca {

/// What one learner gets back: their marks, and their code with the teacher's comments.
/// docs/assignments.md gives the format.
struct MarkedWork {
    Q_DECLARE_TR_FUNCTIONS(MarkedWork)

public:
    static constexpr const char* suffix = "palanca-marks";

    /// An exercise, or a criterion of the rubric.
    struct Item {
        Bilingual title;
        bool isByHand = false;
        std::optional<int> earned{}; ///< points if it is by hand, and otherwise steps
        int most = 1;
        QString why{};
    };
    struct Game {
        Bilingual title;
        std::vector<Item> exercises{};
        std::vector<Item> rubric{};
        QString remark{};
        QString source{}; ///< as it was handed in; only if it has comments
        std::vector<LineComment> comments{};
    };

    /// An error names the file.
    static Result<MarkedWork> read(const QString& path);
    Failure write(const QString& path) const;

    /// All of it but the code. A comment has a link such as `comment:0/12`, to its game and line.
    QString markdown(Language language) const;

    QString learner;
    QString assignment{};
    QDateTime handedIn{};
    QString trouble{}; ///< why their hand-in could not be read, if it could not
    std::vector<Game> games{};

private:
    static Result<MarkedWork> parse(const QByteArray& bytes);
    static QString lineFor(const Item& item, Language language);
    QStringList paragraphsFor(std::size_t index, Language language) const;
};

} // namespace palanca
