#pragma once

#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QProcess>
#include <QTemporaryDir>

namespace ql::test {

/// A real Chromium with a phone's screen, driven through WebDriver. Whatever is not there to use throws.
class Browser {
public:
    explicit Browser(const QString& language);
    ~Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    void open(const QString& url);
    void reload();
    /// As when a phone is locked, and unlocked.
    void setOffline(bool isOffline);

    // These take CSS selectors, and wait until the element is on show.
    void click(const QString& selector);
    void type(const QString& selector, const QString& text);
    void waitFor(const QString& selector, const QString& text);

    QJsonValue evaluate(const QString& expression);
    /// Into `QUEUELAB_TEST_PICTURES`, if that names a folder.
    void photograph(const QString& name);

private:
    QJsonValue call(const QByteArray& verb, const QString& path, const QJsonObject& sent = {});
    QString elementOf(const QString& selector);

    QTemporaryDir folder_;
    QProcess driver_;
    QNetworkAccessManager network_;
    QString url_;
};

} // namespace ql::test
