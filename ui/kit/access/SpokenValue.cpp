#include "kit/access/SpokenValue.h"

#include <QAbstractSlider>
#include <QAccessibleWidget>

namespace palanca {
namespace {

constexpr auto spokenProperty = "spokenValue";

class SpokenSlider : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit SpokenSlider(QAbstractSlider* slider)
        : QAccessibleWidget(slider, QAccessible::Slider), m_slider(slider) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::ValueInterface)
            return static_cast<QAccessibleValueInterface*>(this);
        return QAccessibleWidget::interface_cast(type);
    }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value ? spoken().text : QAccessibleWidget::text(kind);
    }

    QVariant currentValue() const override { return spoken().value; }
    QVariant minimumValue() const override { return spoken().minimum; }
    QVariant maximumValue() const override { return spoken().maximum; }
    QVariant minimumStepSize() const override { return perPosition() * m_slider->singleStep(); }
    void setCurrentValue(const QVariant& value) override {
        const double steps = (value.toDouble() - spoken().minimum) / perPosition();
        if (qIsFinite(steps))
            m_slider->setValue(m_slider->minimum() + qRound(std::clamp(steps, 0.0, positions())));
    }

private:
    SpokenValue spoken() const { return m_slider->property(spokenProperty).value<SpokenValue>(); }
    double positions() const { return std::max(1, m_slider->maximum() - m_slider->minimum()); }
    double perPosition() const { return (spoken().maximum - spoken().minimum) / positions(); }

    QAbstractSlider* m_slider;
};

QAccessibleInterface* spokenSliderFor(const QString& /*className*/, QObject* object) {
    auto* slider = qobject_cast<QAbstractSlider*>(object);
    return slider && slider->property(spokenProperty).isValid() ? new SpokenSlider(slider)
                                                                : nullptr;
}

} // namespace

void setSpokenValue(QAbstractSlider& slider, const SpokenValue& spoken) {
    const QVariant before = slider.property(spokenProperty);
    slider.setProperty(spokenProperty, QVariant::fromValue(spoken));
    if (!before.isValid()) {
        QAccessible::installFactory(spokenSliderFor);
        // Qt may already have described it as a plain slider.
        if (QAccessibleInterface* plain = QAccessible::queryAccessibleInterface(&slider))
            QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(plain));
    } else if (slider.hasFocus() && before.value<SpokenValue>().text != spoken.text) {
        QAccessibleValueChangeEvent change(&slider, spoken.value);
        QAccessible::updateAccessibility(&change);
    }
}

} // namespace palanca
