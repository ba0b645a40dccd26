#pragma once

#include "compile/build/Toolchain.h"
#include "support/Disk.h"
#include "support/ScopedVariable.h"

#include <QTemporaryDir>

namespace palanca::test {

/// While it lives, Palanca's compiler is a script that runs these shell commands before each build,
/// and then a real compiler. It lies outside the system's folders, so it runs outside the sandbox.
class StandInCompiler {
public:
    explicit StandInCompiler(const QString& commands = {}, const QString& real = "g++")
        : m_chosen("PALANCA_CXX", written(commands, real)) {}

    int builds() const { return int(QFile(m_folder.filePath("builds")).size()); }

private:
    QString written(const QString& commands, const QString& real) const {
        const QString path = m_folder.filePath("cc");
        writeFile(path, QString("#!/bin/sh\nif [ \"$1\" != -v ]; then\nprintf x >> '%1'\n"
                                "builds=$(wc -c < '%1')\n%2\nfi\nexec %3 \"$@\"\n")
                            .arg(m_folder.filePath("builds"), commands, real)
                            .toUtf8());
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        return path;
    }

    QTemporaryDir m_folder;
    ScopedVariable m_chosen;
};

} // namespace palanca::test
