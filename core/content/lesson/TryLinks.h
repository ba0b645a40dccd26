#pragma once

#include "content/game/SourceDocument.h"

#include <map>

namespace palanca {

/// A lesson's "try it" links, such as `try:GRAVITY=500,JUMP_FORCE=400`. Each can be taken back,
/// whatever else has been edited since.
class TryLinks {
public:
    explicit TryLinks(SourceDocument& document) : m_document(document) {}

    Result<Assignments> valuesOf(const QString& link) const;

    /// Its values are in force, and there are others to go back to.
    bool isOn(const QString& link) const;
    /// Sets its values, or puts back the earlier ones, as one undo step.
    Failure toggle(const QString& link);

private:
    Assignments valuesBefore(const QString& link, const Assignments& tried) const;

    SourceDocument& m_document;
    std::map<QString, Assignments> m_before;
};

} // namespace palanca
