#include "tests/ui/classroom/browser.h"

#include "core/files/text_file.h"
#include "tests/ui/driver/app_driver.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSignalSpy>

namespace ql::test {

namespace {

QString selected(const QString& selector) {
    return "document.querySelector(`" + selector + "`)";
}

} // namespace

Browser::Browser(const QString& language) {
    network_.setProxy(QNetworkProxy::NoProxy);
    driver_.start("chromedriver", {"--port=0"});
    QString said;
    QRegularExpressionMatch port;
    while (!(port = QRegularExpression("successfully on port (\\d+)\\.").match(said)).hasMatch()) {
        if (!driver_.waitForReadyRead(60'000)) {
            throw std::runtime_error("chromedriver did not start: " + driver_.errorString().toStdString());
        }
        said += driver_.readAll();
    }
    url_ = "http://127.0.0.1:" + port.captured(1) + "/session";
    QJsonArray arguments{"--headless",
                         "--disable-gpu",
                         "--disable-quic",
                         "--no-first-run",
                         "--no-proxy-server",
                         "--disable-background-networking",
                         "--disable-component-update",
                         "--disable-sync",
                         "--disable-dev-shm-usage",
                         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                         "--accept-lang=" + language};
    if (QFileInfo(folder_.path()).ownerId() == 0) { // As root it starts no other way.
        arguments.append("--no-sandbox");
    }
    arguments.append("--user-data-dir=" + folder_.path());
    const QJsonObject screen{
        {"deviceMetrics", QJsonObject{{"width", 360}, {"height", 740}, {"pixelRatio", 1}, {"touch", false}}}};
    const QJsonObject options{{"goog:chromeOptions", QJsonObject{{"args", arguments}, {"mobileEmulation", screen}}}};
    url_ += u'/' + call("POST", {}, {{"capabilities", QJsonObject{{"alwaysMatch", options}}}})["sessionId"].toString();
}

Browser::~Browser() {
    QSignalSpy(network_.deleteResource(QNetworkRequest(url_)), &QNetworkReply::finished).wait(30'000);
    driver_.kill();
    driver_.waitForFinished();
}

QJsonValue Browser::call(const QByteArray& verb, const QString& path, const QJsonObject& sent) {
    QNetworkRequest request(url_ + path);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    const std::unique_ptr<QNetworkReply> reply(
        network_.sendCustomRequest(request, verb, verb == "POST" ? QJsonDocument(sent).toJson() : QByteArray()));
    QSignalSpy(reply.get(), &QNetworkReply::finished).wait(120'000);
    const QByteArray body = reply->readAll();
    if (reply->error() != QNetworkReply::NoError || !reply->isFinished()) {
        throw std::runtime_error((path + ": " + body.left(300)).toStdString());
    }
    return QJsonDocument::fromJson(body)["value"];
}

void Browser::open(const QString& url) {
    call("POST", "/url", {{"url", url}});
}

void Browser::reload() {
    call("POST", "/refresh");
}

void Browser::setOffline(bool isOffline) {
    call("POST", "/chromium/network_conditions",
         {{"network_conditions", QJsonObject{{"offline", isOffline}, {"latency", 0}, {"throughput", 1e9}}}});
}

QJsonValue Browser::evaluate(const QString& expression) {
    return call("POST", "/execute/sync", {{"script", "return " + expression}, {"args", QJsonArray()}});
}

void Browser::waitFor(const QString& selector, const QString& text) {
    const QString shown = "(one => one?.checkVisibility() ? ' ' + one.innerText : '')(" + selected(selector) + ")";
    QString seen;
    const auto isThere = [&] {
        seen = evaluate(shown).toString();
        return !seen.isEmpty() && seen.simplified().contains(text);
    };
    if (!QTest::qWaitFor(isThere, 60'000)) {
        throw std::runtime_error((selector + " does not show '" + text + "' but '" + seen + "'").toStdString());
    }
}

QString Browser::elementOf(const QString& selector) {
    waitFor(selector + ":not(:disabled)", {});
    return "/element/" + evaluate(selected(selector)).toObject().begin()->toString();
}

void Browser::click(const QString& selector) {
    call("POST", elementOf(selector) + "/click");
}

void Browser::type(const QString& selector, const QString& text) {
    const QString element = elementOf(selector);
    call("POST", element + "/clear");
    call("POST", element + "/value", {{"text", text}});
}

void Browser::photograph(const QString& name) {
    if (const QString folder = qEnvironmentVariable("QUEUELAB_TEST_PICTURES"); !folder.isEmpty()) {
        writeFile(QDir(folder).filePath(name + ".png"),
                  QByteArray::fromBase64(call("GET", "/screenshot").toString().toLatin1()));
    }
}

} // namespace ql::test
