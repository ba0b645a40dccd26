#include "system/Installation.h"

#include "system/OperatingSystem.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace palanca::installation {
namespace {

QString underPrefix(const QString& path) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" + path);
}

} // namespace

QString program() { return underPrefix("bin/" + os::programFile("palanca")); }
QString player() { return underPrefix(os::helperPath("palanca-player")); }
QString symbolReader() { return underPrefix(os::helperPath("palanca-symbols")); }
QString shared(const QString& name) { return underPrefix("share/palanca/" + name); }
QString openGlTrial() { return underPrefix(os::helperPath("palanca-opengl-trial")); }
QString bundled(const QString& name) { return underPrefix("lib/palanca/" + name); }

QString tool(const QString& name) {
    for (const QStringList& folders : {{bundled("compiler/bin")}, QStringList(), os::toolFolders()})
        if (QString path = QStandardPaths::findExecutable(name, folders); !path.isEmpty())
            return path;
    return {};
}

} // namespace palanca::installation
