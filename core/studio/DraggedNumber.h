#pragma once

#include "compile/build/Builder.h"
#include "syntax/source/LiveNumber.h"

namespace palanca {

/// Compiles once for the number that is being dragged, and then has a build for each of its values
/// at once.
class DraggedNumber : public QObject {
    Q_OBJECT

public:
    DraggedNumber();

    /// Starts the one compile, unless it has been started for that very number.
    void prepare(const std::string& source, TextSpan number);
    /// The compile that will serve this source is under way.
    bool isPreparing(const std::string& source) const;
    /// Nothing until then, or if the number cannot be live. `constants` are the source's.
    std::optional<Built> buildOf(const std::string& source,
                                 const std::vector<Constant>& constants) const;

signals:
    /// Whether or not it built.
    void prepared();

private:
    Builder m_builder;
    std::optional<LiveNumber> m_number;
    std::optional<Built> m_built;
};

} // namespace palanca
