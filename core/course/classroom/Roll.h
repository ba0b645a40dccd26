#pragma once

#include "course/classroom/Download.h"
#include "course/classroom/Sender.h"

namespace palanca {

/// Tells whose each file of a download is. Where the names leave a doubt it makes two learners of
/// one, which a teacher sees, and never one of two.
class Roll {
public:
    explicit Roll(const Download& download);

    std::vector<Sender> senders;
    QStringList strays; ///< the files that are no one's

private:
    /// A delivery, or with none a stray.
    struct Item {
        QString path;
        QStringList parts;
        const Delivery* delivery = nullptr;
    };
    using Items = std::vector<Item>;
    /// A folder whose entries belong to several learners.
    struct Group {
        qsizetype depth = 0;
        QString scope{}; ///< keeps apart the namesakes of two classes
        bool isOfLearners = false;
    };

    void sortGroup(const Items& items, const Group& group);
    void sortEntry(const Items& items, const Group& group, bool isAlone);
    void sortLoose(const Items& items, const Group& group);
    void giveByNameInside(const Items& items, const Delivery& work, const QString& key);
    static bool isGroup(const Items& items, qsizetype depth, bool isAlone);
    Sender& give(const Items& items, const QString& key);
    void tellNamesakesApart();
    void findTwins();
    void identify(const QString& download);

    std::map<QString, std::size_t> m_places;        ///< among the senders, by key
    std::map<QByteArray, QSet<QString>> m_carriers; ///< the names of the files that have a digest
    std::vector<std::pair<Items, Group>> m_loose;
};

} // namespace palanca
