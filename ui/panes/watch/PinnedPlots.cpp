#include "panes/watch/PinnedPlots.h"

#include "kit/look/Icons.h"
#include "kit/look/Widgets.h"
#include "studio/inside/SeriesOutline.h"

#include <QGridLayout>

#include <limits>

namespace palanca {
namespace {

constexpr int pinnedPlotHeight = 36;
constexpr int pinnedPlotColumns = 200;

} // namespace

PinnedPlots::PinnedPlots(const Session& session, ValueHistory& history, QWidget* parent)
    : QWidget(parent), m_session(session), m_history(history), m_layout(new QVBoxLayout(this)) {
    m_layout->setContentsMargins({});
    m_layout->setSpacing(4);
}

void PinnedPlots::toggle(const QString& path) {
    if (const auto pin = m_pins.extract(path)) {
        pin.mapped().whole->hide();
        pin.mapped().whole->deleteLater(); // its own button may have asked
        m_history.unpin(path);
    } else {
        m_layout->insertWidget(0, m_pins.emplace(path, makePin(path)).first->second.whole);
        if (isVisible()) m_history.pin(path);
    }
    emit pinsChanged();
}

PinnedPlots::Pin PinnedPlots::makePin(const QString& path) {
    auto* whole = new QWidget(this);
    const Pin pin{whole, new ElidedLabel("code", whole), new NumberPlot(whole, pinnedPlotHeight)};
    auto* name = new ElidedLabel("code", whole);
    name->setText(path.startsWith("game.") ? path.section('.', 1) : path);
    pin.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QLabel* label : {static_cast<QLabel*>(name), pin.value})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* unpin = withRole(toolButton(whole), "tight");
    unpin->setIcon(themedIcon("close"));
    followLanguage(unpin, [unpin, path] {
        unpin->setAccessibleName(tr("Unpin %1").arg(path));
        unpin->setToolTip(plainToolTip(unpin->accessibleName()));
    });
    connect(unpin, &QToolButton::clicked, this, [this, path] { toggle(path); });
    for (QObject* part : std::initializer_list<QObject*>{pin.value, pin.plot, unpin})
        part->setObjectName(path);

    auto* grid = new QGridLayout(whole);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(1);
    grid->addWidget(name, 0, 0);
    grid->addWidget(pin.value, 0, 1);
    grid->addWidget(unpin, 0, 2);
    grid->addWidget(pin.plot, 1, 0, 1, 3);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    return pin;
}

void PinnedPlots::showValues(const ValuesInView& values) {
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    for (const auto& [path, series] : m_history.pins()) {
        const auto pin = m_pins.find(path);
        if (pin == m_pins.end()) continue;
        const std::optional<trace::Value> value = values.find(path);
        pin->second.value->setText(value ? value->text() : "—");
        const double number = value ? value->number().value_or(none) : none;
        pin->second.plot->setTrace(outlineOf(series, pinnedPlotColumns),
                                   {double(m_session.tick()), number}, m_session.end());
    }
}

void PinnedPlots::showEvent(QShowEvent* /*event*/) {
    for (const auto& [path, pin] : m_pins) m_history.pin(path);
}

void PinnedPlots::hideEvent(QHideEvent* /*event*/) {
    for (const auto& [path, pin] : m_pins) m_history.unpin(path);
}

} // namespace palanca
