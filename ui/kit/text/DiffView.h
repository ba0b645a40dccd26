#pragma once

#include "kit/text/CodeView.h"

namespace palanca {

/// A tint for lines of code. Opaque, because a translucent marker is not drawn.
QColor washOf(const QColor& colour);

/// What changes from one text to another, with a few lines around each change.
class DiffView : public CodeView {
    Q_OBJECT

public:
    explicit DiffView(QWidget* parent);

    void compare(const std::string& before, const std::string& after);

private:
    int m_addedMarker;
    int m_removedMarker;
};

} // namespace palanca
