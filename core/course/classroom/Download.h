#pragma once

#include "course/classroom/Delivery.h"

#include <QSet>

#include <functional>

namespace palanca {

/// Finds the work in a folder or a ZIP from a learning platform, however it was packed. Each of its
/// files ends up in a delivery or among the strays.
class Download {
    Q_DECLARE_TR_FUNCTIONS(Download)

public:
    static constexpr int deepestZip = 3;

    /// It blocks, until it is done or `isCancelled`. It is an error if there is no work at all.
    static Result<Download> search(const QString& path, std::function<bool()> isCancelled);

    /// Of its file or folder.
    const QString& name() const { return m_name; }

    std::vector<Delivery> deliveries;
    QStringList strays; ///< their paths; that of a folder ends in a slash

private:
    /// The files of the download itself, or of one ZIP in it.
    struct Level {
        const FileTree& tree;
        QStringList zips{};

        QString shown(const QString& place) const;
    };

    static Result<FileTree> treeAt(const QString& path);
    void searchFolder(const Level& level, const QString& folder);
    void searchFile(const Level& level, const QString& folder, const QString& name);
    void searchWork(const Level& level, const QString& folder, Delivery::Kind kind);
    void searchZip(const Level& level, const QString& path);
    void deliver(const Level& level, Delivery::Kind kind, const QString& place);
    void refuse(const QString& file, const Error& why);

    QString m_name;
    std::shared_ptr<const FileTree> m_tree;
    std::function<bool()> m_isCancelled;
    QSet<QString> m_used;  ///< the files that go with some bare code
    qint64 m_unpacked = 0; ///< from the outermost ZIP in hand
};

} // namespace palanca
