#include "kit/controls/ProgressDots.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "studio/Coursework.h"

#include <QBoxLayout>
#include <QPainter>

namespace palanca {
namespace {

constexpr int mostProgressDots = 8; // more would crowd out the title, and the contents list them

} // namespace

void paintExerciseDot(QPainter& painter, const QRectF& place, int number, bool passed) {
    const Theme& theme = Theme::present();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(passed ? theme.success : theme.muted, 1.2));
    painter.setBrush(passed ? theme.success : theme.pane);
    painter.drawEllipse(place.adjusted(1, 1, -1, -1));
    if (passed) {
        const auto at = [&place](double x, double y) {
            return place.topLeft() + QPointF(x, y) * place.width();
        };
        painter.setPen(QPen(theme.pane, place.width() / 9, Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(QPolygonF({at(0.29, 0.52), at(0.44, 0.66), at(0.71, 0.36)}));
    } else {
        QFont font = readingFont(10);
        font.setWeight(QFont::DemiBold);
        painter.setFont(font);
        painter.drawText(place, Qt::AlignCenter, QString::number(number));
    }
    painter.restore();
}

ProgressDots::ProgressDots(const Coursework& work, QWidget* parent)
    : QWidget(parent), m_work(work), m_caption(plainLabel("muted", this)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    m_caption->setContentsMargins(0, 0, 4, 0);
    const QStringList ids = work.exercises().ids();
    for (int index = 0; index < ids.size() && ids.size() <= mostProgressDots; index++) {
        QToolButton* dot = m_dots.emplace_back(withRole(toolButton(this), "dot"));
        dot->setObjectName(ids[index]);
        layout->addWidget(dot);
        connect(dot, &QToolButton::clicked, this, [this, index] { emit chosen(index); });
    }
    if (m_dots.empty()) hide();
    connect(&work, &Coursework::checked, this, &ProgressDots::refresh);
    followLanguageAndTheme(this, [this] { refresh(); });
}

void ProgressDots::setPresent(int exercise) {
    m_present = exercise;
    refresh();
}

void ProgressDots::refresh() {
    m_caption->setText(tr("Exercises"));
    const std::vector<bool> passed = m_work.passed();
    for (int index = 0; index < int(m_dots.size()); index++) {
        QPixmap picture(QSize(zoomed(18), zoomed(18)) * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintExerciseDot(painter, QRect(0, 0, zoomed(18), zoomed(18)), index + 1, passed[index]);
        painter.end();

        const QString name =
            (passed[index] ? tr("Exercise %1: %2 (passed)") : tr("Exercise %1: %2"))
                .arg(index + 1)
                .arg(plainTitle(m_work.exercises().in(presentLanguage())[index]));
        m_dots[index]->setIcon(picture);
        m_dots[index]->setAccessibleName(name);
        m_dots[index]->setToolTip(plainToolTip(name));
        setStyleFlag(m_dots[index], "changed", index == m_present);
    }
}

} // namespace palanca
