#pragma once

#include "game/GameFolder.h"
#include "workspace/StoredObject.h"

#include <QObject>

namespace palanca {

/// One of the learner's preferences, and what it is until they choose.
template <class Value> struct Setting {
    const char* key;
    Value fallback;
};
/// One that is a list of texts, and starts empty.
struct ListSetting {
    const char* key;
};

namespace settings {
inline constexpr Setting<const char*> language{"language", ""};
inline constexpr Setting<const char*> learner{"learner", ""};
inline constexpr Setting<const char*> lastGame{"lastGame", ""};
inline constexpr Setting<const char*> theme{"theme", ""};
inline constexpr Setting<const char*> geometry{"geometry", ""};
inline constexpr Setting<int> zoom{"zoom", 0};
inline constexpr Setting<int> volume{"volume", 70};
inline constexpr Setting<bool> muted{"muted", false};
inline constexpr Setting<bool> calm{"calm", false};
inline constexpr Setting<bool> touchButtons{"touchButtons", false};
inline constexpr Setting<bool> hasTouched{"hasTouched", false};
inline constexpr Setting<bool> autoBuild{"autoBuild", true};
inline constexpr ListSetting trustedFolders{"trustedFolders"};
} // namespace settings

/// The folder that holds all of a learner's work. docs/workspace.md gives its layout.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const QString& folder, QObject* parent = nullptr);

    /// The folder that the learner last moved to, or else Palanca under their documents.
    static QString usualFolder();

    QString folder() const { return m_folder; }
    QString folderOf(const GameFolder& game) const;
    /// Why the settings had to start afresh, if they did.
    const Failure& loadFailure() const { return m_loadFailure; }

    /// Goes on in another folder, taking along each file that it lacks and overwriting none.
    Failure moveTo(const QString& folder);

    bool get(Setting<bool> setting) const {
        return m_settings[setting.key].toBool(setting.fallback);
    }
    int get(Setting<int> setting) const { return m_settings[setting.key].toInt(setting.fallback); }
    QString get(Setting<const char*> setting) const {
        return m_settings[setting.key].toString(setting.fallback);
    }
    template <class Value> void set(Setting<Value> setting, const QJsonValue& value) {
        store(setting.key, value);
    }
    QStringList get(ListSetting setting) const;
    void set(ListSetting setting, const QStringList& texts);

signals:
    void settingChanged();
    void moved();
    void saveFailed(const palanca::Error& error);

private:
    void store(const QString& key, const QJsonValue& value);

    QString m_folder;
    StoredObject m_settings;
    Failure m_loadFailure;
};

} // namespace palanca
