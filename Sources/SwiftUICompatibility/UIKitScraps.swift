// The few parts of UIKit that SwiftUI apps use without importing it.

/// One of the system's colours, which all show as the usual text colour.
public typealias UIColor = Ignored

/// The screen of a phone, for code that sizes its views by it.
public struct UIScreen: Sendable {
  /// The only screen.
  public static let main: UIScreen = UIScreen()

  /// 80 columns by 24 lines, in points.
  public let bounds: CGRect = CGRect(x: 0, y: 0, width: 800, height: 480)
}

/// The running app.
@MainActor
public struct UIApplication {
  /// The only app.
  public static let shared: UIApplication = UIApplication()
  /// Posted when `scenePhase` becomes `.background`.
  public nonisolated static let willResignActiveNotification: Notification.Name = .init(
    "UIApplicationWillResignActive")
  /// Posted just after that.
  public nonisolated static let didEnterBackgroundNotification: Notification.Name = .init(
    "UIApplicationDidEnterBackground")
  /// Posted when `scenePhase` becomes `.active` again.
  public nonisolated static let willEnterForegroundNotification: Notification.Name = .init(
    "UIApplicationWillEnterForeground")
  /// Posted just after that.
  public nonisolated static let didBecomeActiveNotification: Notification.Name = .init(
    "UIApplicationDidBecomeActive")

  /// Does what `openURL` does.
  public func open(_ url: URL) { EnvironmentValues.ofWindow?.openURL(url) }

  /// Always true, since a URL can at least be copied.
  public func canOpenURL(_ url: URL) -> Bool { true }
}

extension WindowGroup {
  package static func announce(_ phase: ScenePhase) {
    let names: [Notification.Name] =
      phase == .active
      ? [UIApplication.willEnterForegroundNotification, UIApplication.didBecomeActiveNotification]
      : [UIApplication.willResignActiveNotification, UIApplication.didEnterBackgroundNotification]
    for name in names { NotificationCenter.default.post(name: name, object: nil) }
  }
}

extension NotificationCenter {
  /// Returns a publisher of the notifications that have a name.
  public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> AnyPublisher<
    Notification, Never
  > {
    AnyPublisher(source: [name, ObjectIdentifier(self), object.map(ObjectIdentifier.init)] as [AnyHashable]) {
      receive in
      nonisolated(unsafe) let receive: (Notification) -> Void = receive
      let observer: any NSObjectProtocol = self.addObserver(forName: name, object: object, queue: nil) {
        receive($0)
      }
      return AnyCancellable { self.removeObserver(observer) }
    }
  }
}
