#pragma once

#include "course/classroom/Delivery.h"
#include "course/marking/MarkBook.h"

namespace palanca {

/// One learner, and all that they put in a download.
struct Sender {
    Q_DECLARE_TR_FUNCTIONS(Sender)

public:
    /// Puts the deliveries in order, and chooses those that count.
    void settle();

    /// The best name that there is for them.
    QString name() const;
    /// The same, with what tells them from a namesake in the download.
    QString distinctName() const {
        return distinction.isEmpty() ? name() : name() + " (" + distinction + ')';
    }
    /// Of the work that counts, or else of whatever there is.
    QString file() const;
    /// The latest hand-in or workspace, with any bare code as further games. It blocks.
    Result<HandIn> work() const;
    /// What can be opened, and does not count.
    std::vector<const Delivery*> earlier() const;
    /// The path of one of their files, without their folder.
    QString fromFolder(const QString& path) const;
    /// All that is odd about what they sent, in sentences.
    QStringList notes() const;

    QString key{};    ///< no two in a download are alike
    QString given{};  ///< the name that their folder or the platform gives them; may be empty
    QString folder{}; ///< their own in the download, if they have one
    std::vector<Delivery> deliveries{}; ///< those that count first, and then the latest first
    std::size_t counted = 0;
    QStringList strays{};
    QStringList twins{};     ///< the learners who sent the very same work
    PupilId markedAs{};      ///< no two in a download can be taken for each other
    QString distinction{};   ///< their group, their number or their file, if they have a namesake
    bool isLabelled = false; ///< a folder or the platform says whose the files are

private:
    bool isNamedOtherwise(const Delivery& delivery) const;
};

/// The first few, for a note.
QString asShortList(const QStringList& names);

} // namespace palanca
