#include "course/classroom/Roll.h"

#include "course/classroom/Platforms.h"

#include <set>

namespace palanca {
namespace {

constexpr QChar beforePlatformId = u'#';

bool isFileName(const QString& name) {
    return platforms::isArchive(name) || platforms::isCode(name);
}

/// The name of the file that it came in.
QString carrierOf(const Delivery& delivery) {
    const QStringList parts = delivery.file.split('/');
    const auto file = std::find_if(parts.rbegin(), parts.rend(), isFileName);
    return platforms::keyOf(platforms::plainName(file == parts.rend() ? parts.back() : *file));
}

} // namespace

Roll::Roll(const Download& download) {
    Items items;
    for (const Delivery& delivery : download.deliveries) {
        items.push_back({delivery.file, delivery.file.split('/'), &delivery});
        m_carriers[delivery.digest] << carrierOf(delivery);
    }
    for (const QString& stray : download.strays) items.push_back({stray, stray.split('/')});
    sortGroup(items, {});
    for (const auto& [loose, group] : m_loose) sortLoose(loose, group);
    for (Sender& sender : senders) sender.settle();
    findTwins();
    shortenKeys();
    m_loose.clear();
}

void Roll::sortGroup(const Items& items, const Group& group) {
    std::map<QString, Items> entries;
    QSet<QString> withWorkOrFolders;
    for (const Item& item : items) {
        if (item.parts.size() == group.depth) { // a workspace with others' in it
            m_loose.push_back({{item}, {group.depth - 1, group.scope}});
            continue;
        }
        entries[item.parts[group.depth]].push_back(item);
        if (item.delivery || item.parts.size() > group.depth + 1)
            withWorkOrFolders << item.parts[group.depth];
    }
    for (const auto& entry : entries) sortEntry(entry.second, group, withWorkOrFolders.size() == 1);
}

void Roll::sortEntry(const Items& items, const Group& group, bool isAlone) {
    const Item& first = items.front();
    const QString name = first.parts[group.depth];
    const bool goesDeeper = std::ranges::any_of(
        items, [&group](const Item& item) { return item.parts.size() > group.depth + 1; });
    const bool isFolder = !isFileName(name) && (goesDeeper || first.delivery);
    const std::optional<platforms::Label> label = platforms::labelOf(name);
    const bool isCommon = platforms::isNoOnes(name) || platforms::holdsLearners(name);

    if (!label && !group.isOfLearners && goesDeeper &&
        (isCommon || isGroup(items, group.depth, isAlone))) {
        const QString scope = isCommon || isAlone ? group.scope : group.scope + name + '/';
        sortGroup(items, {group.depth + 1, scope, platforms::holdsLearners(name)});
    } else if (label || (isFolder && !isCommon)) {
        const QString person = label ? label->person : name;
        const QString id = label ? beforePlatformId + label->id : QString();
        Sender& sender = give(items, group.scope + platforms::keyOf(person) + id);
        sender.given = person;
        if (isFolder && (sender.folder.isEmpty() || first.delivery))
            sender.folder = first.parts.mid(0, group.depth + 1).join('/');
    } else if (first.delivery) {
        m_loose.push_back({items, group});
    } else {
        strays << asPlainLine(first.path, HandIn::longestName * 3);
    }
}

/// Whether a folder or a ZIP holds a class, and not one learner's files.
bool Roll::isGroup(const Items& items, qsizetype depth, bool isAlone) {
    const QString name = platforms::plainName(items.front().parts[depth]);
    QSet<QString> people;
    QSet<QString> folders;
    int works = 0;
    bool isLabelled = false;
    bool isSomeones = false;
    for (const Item& item : items) {
        if (item.parts.size() > depth + 2) folders << item.parts[depth + 1];
        if (!item.delivery) continue;
        works++;
        QString person = item.delivery->learner;
        isSomeones |= platforms::mayBeOnePerson(name, person);
        for (const QString& part : item.parts.mid(depth + 1)) {
            if (platforms::holdsLearners(part)) return true;
            if (const std::optional<platforms::Label> label = platforms::labelOf(part)) {
                person = label->person;
                isLabelled = true;
            }
        }
        if (!person.isEmpty()) people << platforms::keyOf(person);
    }
    if (people.size() > (isSomeones && !isAlone ? 2 : 1)) return true;
    return isAlone && !isSomeones && (isLabelled || works > 1 || folders.size() > 1);
}

/// A file that lies in no learner's folder goes by the name inside. A copy of it under another
/// name may be another learner's, and with no name inside there is no telling.
void Roll::sortLoose(const Items& items, const Group& group) {
    const QString file = items.front().parts[group.depth];
    const auto named = std::ranges::find_if(
        items, [](const Item& item) { return item.delivery && !item.delivery->learner.isEmpty(); });
    const QString stem = platforms::plainName(file);
    if (named == items.end() || (!platforms::mayBeOnePerson(stem, named->delivery->learner) &&
                                 m_carriers[named->delivery->digest].size() > 1)) {
        Sender& sender = give(items, items.front().parts.mid(0, group.depth + 1).join('/') + '/');
        if (!items.front().delivery->failure && stem != "game") sender.given = stem;
        return;
    }

    const QString inside = platforms::keyOf(named->delivery->learner);
    QStringList owners;
    for (const Sender& sender : senders) {
        const auto isTheirs = [&](const Delivery& other) {
            return other.learner == named->delivery->learner;
        };
        if (sender.key.startsWith(group.scope) &&
            std::ranges::any_of(sender.deliveries, isTheirs) &&
            platforms::mayBeOnePerson(sender.given, inside))
            owners << sender.key;
    }
    give(items, owners.size() == 1 ? owners.front() : group.scope + inside);
}

Sender& Roll::give(const Items& items, const QString& key) {
    if (m_places.try_emplace(key, senders.size()).second) senders.push_back({.key = key});
    Sender& sender = senders[m_places[key]];
    for (const Item& item : items) {
        if (item.delivery)
            sender.deliveries.push_back(*item.delivery);
        else
            sender.strays << item.path;
    }
    return sender;
}

void Roll::findTwins() {
    std::map<QByteArray, std::set<Sender*>> byDigest;
    for (Sender& sender : senders)
        for (const Delivery& delivery : sender.deliveries)
            if (!delivery.failure) byDigest[delivery.digest].insert(&sender);
    for (const auto& entry : byDigest) {
        for (Sender* other : entry.second) {
            const QString name = other->name();
            for (Sender* sender : entry.second)
                if (sender != other && !sender->twins.contains(name)) sender->twins << name;
        }
    }
}

/// Moodle numbers a learner anew for each assignment, so only namesakes keep their numbers.
void Roll::shortenKeys() {
    std::map<QString, int> counts;
    for (const Sender& sender : senders) counts[sender.key.section(beforePlatformId, 0, 0)]++;
    for (Sender& sender : senders)
        if (const QString shorter = sender.key.section(beforePlatformId, 0, 0);
            counts[shorter] == 1)
            sender.key = shorter;
}

} // namespace palanca
