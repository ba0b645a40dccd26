#pragma once

#include "content/game/SourceDocument.h"
#include "kit/look/Slider.h"
#include "kit/look/Widgets.h"

#include <QCheckBox>
#include <QLineEdit>

namespace palanca {

/// One constant's controls. They show the document and edit it, and hold no value of their own.
class ConstantRow : public QWidget {
    Q_OBJECT

public:
    ConstantRow(SourceDocument& document, const Constant& constant, QWidget* parent);

    /// What a row is built from, without what it merely shows. If it changes, make a new row.
    static Constant structureOf(const Constant& constant);

    const std::string& name() const { return m_constant.name; }
    bool isChanged() const;

    void setHelp(const QString& help);
    /// The value that the present run began with.
    void setStartingValue(std::optional<double> value);
    /// The value that the tick in view was played with; none while the game plays.
    void setValueInView(std::optional<double> value);
    /// So that the rows of a panel line up.
    void setColumnWidths(int name, int unit);
    /// In a wide panel the notes go beside the controls, and more rows fit.
    void setInOneLine(bool inOneLine);
    void setSpotlit(bool spotlit);
    void showDocument();

signals:
    /// The learner has finished with the keyboard here, or never needed it.
    void keyboardReleased();
    void restartRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void layOut();
    void connectControls();
    void retranslate();
    void showValueInView();
    void showNote(const QString& text, bool isComplaint);
    void commitTyped();
    void set(double value, SourceDocument::Gesture gesture = SourceDocument::Gesture::None);
    void setRange(const Range& range);
    int positionOf(double value) const;
    double valueAt(int position) const;

    SourceDocument& m_document;
    Constant m_constant;
    Range m_range;
    std::optional<double> m_startingValue;
    std::optional<double> m_valueInView;
    SourceDocument::Gesture m_gesture = SourceDocument::Gesture::None;
    QString m_helpText;
    bool m_spotlit = false;

    ElidedLabel* m_name;
    Slider* m_slider;
    QCheckBox* m_check;
    QLineEdit* m_box;
    ElidedLabel* m_unit;
    QToolButton* m_reset;
    QLabel* m_help;
    QLabel* m_past;
    QLabel* m_tag;
    QToolButton* m_restart;
};

} // namespace palanca
