#include "course/classroom/Sender.h"

#include "course/classroom/LooseWork.h"
#include "course/classroom/Platforms.h"

#include <QCollator>

namespace palanca {
namespace {

constexpr int longestListInNote = 20;
constexpr int longestPathInNote = 200;
constexpr std::size_t mostCountedDeliveries = 20;

bool isBareCode(const Delivery& delivery) { return delivery.kind == Delivery::Kind::Code; }

/// A download may give its files the times at which it packed them, moments apart. Their numbers,
/// as in “game (2).cpp” and “Version 2”, then tell the order.
bool isLaterDelivery(const Delivery& one, const Delivery& other) {
    const auto rankOf = [](const Delivery& delivery) {
        const qint64 seconds = delivery.saved.isValid() ? delivery.saved.toSecsSinceEpoch() : 0;
        return std::tuple(!delivery.failure, !isBareCode(delivery),
                          isBareCode(delivery) ? seconds / 60 : seconds);
    };
    if (rankOf(one) != rankOf(other)) return rankOf(one) > rankOf(other);
    QCollator numbers(QLocale{QLocale::English});
    numbers.setNumericMode(true);
    return numbers.compare(one.file.section('.', 0, -2), other.file.section('.', 0, -2)) > 0;
}

bool supersedes(const Delivery& later, const Delivery& earlier) {
    if (!isBareCode(later) || !isBareCode(earlier)) return isBareCode(later) == isBareCode(earlier);
    return LooseWork::gameNameOf(later.file) == LooseWork::gameNameOf(earlier.file) &&
           later.likeness.isLike(earlier.likeness);
}

bool hasLetters(const QString& name) {
    return std::ranges::any_of(name, [](QChar sign) { return sign.isLetter(); });
}

} // namespace

void Sender::settle() {
    std::ranges::stable_sort(deliveries, isLaterDelivery);
    counted = 0;
    for (auto next = deliveries.begin(); next != deliveries.end(); ++next) {
        const auto end = deliveries.begin() + std::ptrdiff_t(counted);
        const auto replacesIt = [next](const Delivery& later) { return supersedes(later, *next); };
        if (next->failure || counted == mostCountedDeliveries ||
            std::any_of(deliveries.begin(), end, replacesIt))
            continue;
        std::rotate(end, next, next + 1);
        counted++;
    }
}

/// A folder that is named by a number says nothing against the name inside.
bool Sender::isNamedOtherwise(const Delivery& delivery) const {
    if (!hasLetters(given) || delivery.learner.isEmpty()) return false;
    return !platforms::mayBeOnePerson(given, delivery.learner);
}

QString Sender::name() const {
    const QString inside = counted > 0 ? deliveries.front().learner : QString();
    const bool isGivenBetter = inside.isEmpty() || isNamedOtherwise(deliveries.front()) ||
                               (hasLetters(given) && given.count(' ') > inside.count(' '));
    if (!given.isEmpty() && isGivenBetter) return asPlainLine(given, HandIn::longestName);
    return inside.isEmpty() ? file() : inside;
}

QString Sender::file() const {
    if (!deliveries.empty()) return asPlainLine(deliveries.front().file, longestPathInNote);
    return asPlainLine(folder.isEmpty() ? strays.value(0) : folder, longestPathInNote);
}

Result<HandIn> Sender::work() const {
    if (deliveries.empty()) return Error{tr("There is no hand-in, workspace or game.cpp here.")};
    Result<HandIn> all = deliveries.front().read();
    for (std::size_t i = 1; all && i < counted; i++) {
        const Result<HandIn> more = deliveries[i].read();
        if (!more) return more;
        all->add(more->games.front());
    }
    if (all && all->learner.isEmpty()) all->learner = name();
    return all;
}

std::vector<const Delivery*> Sender::earlier() const {
    std::vector<const Delivery*> others;
    for (std::size_t i = counted; i < deliveries.size(); i++)
        if (!deliveries[i].failure) others.push_back(&deliveries[i]);
    return others;
}

QString Sender::fromFolder(const QString& path) const {
    const bool isInside = path.startsWith(folder + '/') && path.size() > folder.size() + 1;
    return asPlainLine(isInside ? path.mid(folder.size() + 1) : path, longestPathInNote);
}

QStringList Sender::notes() const {
    QStringList notes;
    for (std::size_t i = 0; i < deliveries.size(); i++) {
        const Delivery& delivery = deliveries[i];
        if (isNamedOtherwise(delivery))
            notes << tr("The name inside is “%1”, and it came as “%2”.")
                         .arg(delivery.learner, asPlainLine(given, HandIn::longestName));
        // Why the first cannot be read is for work() to say.
        if (i > 0 && delivery.failure && notes.size() < longestListInNote)
            notes << tr("“%1” cannot be opened. %2")
                         .arg(fromFolder(delivery.file), delivery.failure->message);
    }
    notes.removeDuplicates();
    if (!twins.isEmpty()) notes << tr("The same work also came from %1.").arg(asShortList(twins));

    QStringList files;
    for (std::size_t i = 1; i < counted; i++) files << fromFolder(deliveries[i].file);
    if (!files.isEmpty()) notes << tr("Also graded: %1.").arg(asShortList(files));
    files.clear();
    for (const Delivery* delivery : earlier()) files << fromFolder(delivery->file);
    if (!files.isEmpty()) notes << tr("The latest counts. Earlier: %1.").arg(asShortList(files));

    QStringList unused;
    for (const QString& stray : strays)
        if (stray != folder + '/') unused << fromFolder(stray);
    if (!unused.isEmpty()) notes << tr("Not used: %1.").arg(asShortList(unused));
    return notes;
}

QString asShortList(const QStringList& names) {
    const QString first = names.mid(0, longestListInNote).join(", ");
    if (names.size() <= longestListInNote) return first;
    return Sender::tr("%1 and %2 more")
        .arg(first, QString::number(names.size() - longestListInNote));
}

} // namespace palanca
