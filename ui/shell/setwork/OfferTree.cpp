#include "shell/setwork/OfferTree.h"

#include "kit/look/Widgets.h"

namespace palanca {
namespace {

QString captionUnder(const QTreeWidgetItem& parent, const Bilingual& title) {
    return QString("%1. ").arg(parent.childCount() + 1) + title.in(presentLanguage());
}

} // namespace

OfferTree::OfferTree(QWidget* parent) : QTreeWidget(parent) {
    withRole(this, "table");
    setHeaderHidden(true);
    setAccessibleName(tr("Chapters and exercises"));
}

void OfferTree::setOffers(const std::vector<SetWorkDraft::Offer>& offers) {
    const auto stateFor = [](bool ticked) { return ticked ? Qt::Checked : Qt::Unchecked; };
    clear();
    m_items.clear();
    for (const SetWorkDraft::Offer& offer : offers) {
        QTreeWidgetItem* group = groupFor(offer);
        auto* item = new QTreeWidgetItem(group, {captionUnder(*group, offer.part.title)});
        item->setFlags(item->flags() | Qt::ItemIsAutoTristate);
        item->setCheckState(0, stateFor(offer.isChosen));
        for (const auto& [id, title] : offer.exercises) {
            auto* exercise = new QTreeWidgetItem(item, {captionUnder(*item, title)});
            exercise->setCheckState(0,
                                    stateFor(offer.isChosen && offer.part.exercises.contains(id)));
        }
        item->setExpanded(offer.isChosen);
        m_items.push_back(item);
    }
    if (m_items.empty()) return;
    setCurrentItem(offers.back().part.isTeachers ? m_items.back() : m_items.front());
    scrollToItem(currentItem(), PositionAtCenter);
}

QTreeWidgetItem* OfferTree::groupFor(const SetWorkDraft::Offer& offer) {
    QString title = offer.group.in(presentLanguage());
    if (title.isEmpty()) title = offer.part.isTeachers ? tr("Your own lessons") : tr("Whole games");
    if (const QList<QTreeWidgetItem*> found = findItems(title, Qt::MatchExactly); !found.isEmpty())
        return found.front();
    auto* group = new QTreeWidgetItem(this, {title});
    QFont bold;
    bold.setBold(true);
    group->setFont(0, bold);
    group->setExpanded(true);
    return group;
}

void OfferTree::readInto(std::vector<SetWorkDraft::Offer>& offers) const {
    for (std::size_t i = 0; i < offers.size(); i++) {
        const QTreeWidgetItem& item = *m_items.at(i);
        offers[i].isChosen = item.checkState(0) != Qt::Unchecked;
        offers[i].part.exercises.clear();
        for (int row = 0; row < item.childCount(); row++)
            if (item.child(row)->checkState(0) == Qt::Checked)
                offers[i].part.exercises << offers[i].exercises.at(std::size_t(row)).first;
    }
}

} // namespace palanca
