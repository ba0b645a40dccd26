#pragma once

#include "course/classroom/Archive.h"

#include <QSet>

namespace palanca {

/// Tells the files that a game uses from whatever else lies in its folder.
class UsedFiles {
public:
    /// Whether Palanca itself looks for a file of that name in a game's folder.
    static bool isStandard(const QString& name);

    /// Learns the names that these mention: code in its strings, and a lesson or a manifest
    /// anywhere.
    void learnFrom(const FileSet& files);

    bool includes(const QString& name) const;
    /// The paths of pictures and sounds that the code writes out whole.
    QStringList spelledOut() const;

private:
    void learnFromCode(std::string_view code);
    bool canBeSpelled(const QString& name) const;

    QSet<QString> m_strings;
    QSet<QString> m_pieces; ///< of which a game may join a name; each a foldedName()
    QString m_prose;
};

} // namespace palanca
