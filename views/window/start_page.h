#pragma once

#include <QWidget>

class QVBoxLayout;

namespace railyard {

class FileActions;

/// The start options: a new pod, an empty canvas, a file, a recent plan or an example.
class StartPage final : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(FileActions &files, QWidget *parent = nullptr);

private:
    void addEntry(QVBoxLayout *column, const QString &title, const QString &detail, const QString &path);

    FileActions &m_files;
};

} // namespace railyard
