#pragma once

#include "content/game/SourceDocument.h"
#include "syntax/source/Colors.h"

#include <QColorDialog>

namespace palanca {

/// Rewrites a colour constant while the learner looks for a colour. All of that is one undo step,
/// and cancelling leaves none.
class ColorPicker : public QColorDialog {
    Q_OBJECT

public:
    ColorPicker(SourceDocument& document, const ColorConstant& constant, QWidget* parent);

private:
    void write(const QColor& color);

    SourceDocument& m_document;
    const std::string m_name;
    const SourceDocument::Gesture m_gesture;
    std::string m_before;
    std::string m_written;
};

} // namespace palanca
